/** What the foes of the later beaches do besides walking. */
import { minBy, TICKS_PER_SECOND, vec, type World } from '@playloft/engine/rules';
import { centreOfCell } from './beaches';
import type { Cue, Foe, State } from './state';

const DIG_CELLS = 2;
const URGING_CELLS = 1.3;
const URGING_STEPS = 15;
const INK_CELLS = 1.6;
const INK_STEPS = 2 * TICKS_PER_SECOND;
const INK_REST_STEPS = 6 * TICKS_PER_SECOND;
export const LEAP_STEPS = 30;

/** A razor clam goes every other stretch under the sand, where no tower can aim at it. */
export function isBuried({ kind, along }: Foe): boolean {
  return kind === 'razor' && Math.floor(along / DIG_CELLS) % 2 === 1;
}

export function isLeaping(steps: number, { kind, trickAt }: Foe): boolean {
  return kind === 'hopper' && trickAt > 0 && steps < trickAt + LEAP_STEPS;
}

/** Multiplies its pace. */
export function hasteOf({ steps }: State, foe: Foe): number {
  if (isLeaping(steps, foe)) return 6;
  return steps < foe.urgedUntil ? 1.5 : 1;
}

/** A seahorse urges on everyone but its own kind. */
function urge({ steps, foes }: State, seahorse: Foe): void {
  for (const foe of foes)
    if (foe.kind !== 'seahorse' && vec.distance(foe, seahorse) < URGING_CELLS)
      foe.urgedUntil = steps + URGING_STEPS + 1;
}

export function playTrick(state: State, foe: Foe, { cue }: World<Cue>): void {
  const { steps, towers } = state;
  if (foe.kind === 'seahorse' && steps % URGING_STEPS === 0) urge(state, foe);
  if (foe.kind === 'hopper' && foe.trickAt === 0 && foe.health < foe.full / 2) foe.trickAt = steps;
  if (foe.kind !== 'octopus' || steps < foe.trickAt + INK_REST_STEPS) return;
  const gapTo = ({ cell }: { cell: number }): number => vec.distance(centreOfCell(cell), foe);
  const tower = minBy(
    towers.filter(({ kind }) => kind !== 'stand'),
    gapTo,
  );
  if (!tower || gapTo(tower) > INK_CELLS) return;
  foe.trickAt = steps;
  tower.inkedUntil = steps + INK_STEPS;
  cue({ kind: 'inked', cell: tower.cell });
}
