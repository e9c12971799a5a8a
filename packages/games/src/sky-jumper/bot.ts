/** Makes for the highest perch that it can reach, or a lower one that adds to its posy. */
import { type Bot, clamp, maxBy } from '@playloft/engine/rules';
import { FOOTHOLD, GRAVITY, type Move, STEERING } from './rules';
import { gustOf, opennessOf, placeAt } from './stalk';
import { HALF_WIDTH, type Perch, type State, type Insect } from './state';

const WORTH = { alike: 75, toadstool: 120, waspNearby: -200 };

/** Until she comes down through a height. Nothing if she will not get above it. */
function ticksUntil({ y, rise }: State, height: number): number | undefined {
  const speedSquared = rise * rise - 2 * GRAVITY * (y - height);
  return speedSquared < 1 || (rise < 0 && y > height)
    ? undefined
    : (rise + Math.sqrt(speedSquared)) / GRAVITY;
}

function aimFor(state: State, perch: Perch): { x: number; worth: number } | undefined {
  const ticks = ticksUntil(state, perch.y);
  if (
    ticks === undefined ||
    perch.plant === 'thistle' ||
    opennessOf(perch, state.ticks + ticks) < 0.3
  )
    return undefined;
  const x = placeAt(perch, state.ticks + ticks);
  if (Math.abs(x - state.x) - FOOTHOLD / 2 > 0.8 * STEERING * ticks) return undefined;
  const isInTheWay = (wasp: Insect): boolean =>
    wasp.y > perch.y - 90 &&
    wasp.y < state.y &&
    Math.abs(wasp.x - (x + state.x) / 2) < Math.abs(x - state.x) / 2 + 45;
  const worth =
    (perch.plant === state.posy.bloom && perch.bouncedAt === null ? WORTH.alike : 0) +
    (perch.plant === 'toadstool' ? WORTH.toadstool : 0) +
    (state.wasps.some(isInTheWay) && !state.isSoaring ? WORTH.waspNearby : 0);
  return { x, worth: worth - perch.y };
}

export const bot: Bot<State, Move> = (state) => {
  if (!state.hasLeapt) return { x: 0 };
  const aim = maxBy(
    state.perches.flatMap((perch) => aimFor(state, perch) ?? []),
    ({ worth }) => worth,
  );
  const x = Math.round(clamp((aim?.x ?? state.x) - gustOf(state), -HALF_WIDTH, HALF_WIDTH));
  return Math.abs(x - state.target) > 8 ? { x } : undefined;
};
