/** What lies in the pit, and what it costs to dig there. */
import { range, type Rng, sin, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import { type Bone, DEPTH, type Find, type Gear, HALF_WIDTH, type Kind } from './state';

interface Sort {
  radius: number;
  worth: number;
  /** The winch's pace is divided by it. */
  weight: number;
  /** The least depth at which it lies. */
  depth: number;
  /** The first dig that has it, and how many there are then. */
  from: number;
  count: number;
}

const BONE = { radius: 22, worth: 40, weight: 1.6, depth: 130, from: 3, count: 1 };

export const SORTS: Record<Kind, Sort> = {
  boulder: { radius: 32, worth: 450, weight: 5.5, depth: 250, from: 1, count: 2 },
  skull: BONE,
  ribs: BONE,
  tail: BONE,
  geode: { radius: 26, worth: 700, weight: 4.5, depth: 280, from: 7, count: 1 },
  rock: { radius: 26, worth: 20, weight: 5, depth: 120, from: 1, count: 2 },
  gold: { radius: 20, worth: 180, weight: 2.6, depth: 150, from: 1, count: 3 },
  keg: { radius: 18, worth: 0, weight: 1, depth: 160, from: 5, count: 2 },
  sack: { radius: 17, worth: 200, weight: 1.5, depth: 110, from: 2, count: 1 },
  mole: { radius: 16, worth: 400, weight: 1.3, depth: 170, from: 4, count: 1 },
  pebble: { radius: 16, worth: 10, weight: 2.8, depth: 90, from: 1, count: 2 },
  nugget: { radius: 13, worth: 70, weight: 1.3, depth: 90, from: 1, count: 4 },
  gem: { radius: 10, worth: 500, weight: 1.1, depth: 260, from: 2, count: 1 },
};
export const BONES: readonly Bone[] = ['skull', 'ribs', 'tail'];
export const DIG_TICKS = 40 * TICKS_PER_SECOND;

const TRIES = 60;
const ROAM = 60;

export function rentOf(dig: number): number {
  return 300 * dig + 150 * dig * dig;
}

export function priceOf(gear: Gear, dig: number): number {
  return { dynamite: 30, oil: 110, glass: 90, lamp: 50 }[gear] * dig;
}

function countOf(kind: Kind, dig: number): number {
  const { from, count } = SORTS[kind];
  const more = ['gem', 'pebble', 'mole'].includes(kind)
    ? Math.min(3, Math.floor((dig - from) / 2))
    : 0;
  return dig < from ? 0 : count + more;
}

export function pitFor(dig: number, rng: Rng): Find[] {
  const finds: Find[] = [];
  for (const [kind, { radius, depth }] of Object.entries(SORTS) as [Kind, Sort][]) {
    const roam = kind === 'mole' ? ROAM : 0;
    const room = HALF_WIDTH - radius - roam - 4;
    for (const _ of range(countOf(kind, dig))) {
      const spots = range(TRIES).map(() => ({
        x: rng.range(-room, room),
        y: rng.range(depth, DEPTH - radius),
      }));
      const spot = spots.find((one) =>
        finds.every((find) => vec.distance(find, one) > SORTS[find.kind].radius + radius + 5),
      );
      if (spot) finds.push({ ...spot, id: finds.length, kind, roam });
    }
  }
  return finds;
}

export function placeOf({ x, y, id, roam }: Find, ticksLeft: number): Vec {
  return { x: x + roam * sin(ticksLeft / 60 + id), y };
}
