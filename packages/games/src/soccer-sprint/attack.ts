/** Lays out one attack, and moves its defenders. In metres: x across the pitch, and z along it. */
import { clamp, lerp, type Rng, sin, TICKS_PER_SECOND } from '@playloft/engine/rules';

export const LANE_WIDTH = 1.9;
export const GOAL = { distance: 11, halfWidth: 3.66, height: 2.44 };
const ROW_SPACING = 15;
const FIRST_ROW = 24;
const SLIDE = { from: 11, length: 2.5 };
const STEP_ACROSS = { from: 19, to: 11 };

export type Kind = 'blocker' | 'slider' | 'marker' | 'cone' | 'star' | 'boot';

export interface Thing {
  kind: Kind;
  lane: number;
  /** The lane that a marker starts in. */
  fromLane: number;
  z: number;
  met: boolean;
}

/**
 * The three lanes of a row, and the first attack in which it appears. `b` blocks, `s` slides, `c` is
 * a cone, `m` is where a marker ends up, and `*` is a line of stars along a way through.
 */
const ROWS: readonly (readonly [lanes: string, from: number])[] = [
  ['b*.', 0],
  ['.b*', 0],
  ['b*b', 0],
  ['*c.', 0],
  ['bb*', 1],
  ['ccc', 1],
  ['s*.', 1],
  ['*sb', 2],
  ['bsb', 2],
  ['sss', 3],
  ['*m.', 4],
  ['m.*', 4],
  ['bcb', 5],
  ['m.b', 5],
  ['sbb', 6],
  ['m.s', 7],
  ['cbb', 8],
];
export const NEWS: Partial<Record<number, string>> = {
  1: 'Hurdle the tackles',
  3: 'A wall of boots',
  4: 'Watch the arrows',
};
const KINDS: Partial<Record<string, Kind>> = { b: 'blocker', s: 'slider', c: 'cone', m: 'marker' };

export const speedOf = (attack: number): number => (10 + 1.1 * attack) / TICKS_PER_SECOND;
export const lengthOf = (attack: number): number =>
  FIRST_ROW + ROW_SPACING * Math.min(10, 5 + attack);
export const isLow = ({ kind }: Thing): boolean => kind === 'slider' || kind === 'cone';
export const isPrize = ({ kind }: Thing): boolean => kind === 'star' || kind === 'boot';

export function layOut(attack: number, rng: Rng): Thing[] {
  const things: Thing[] = [];
  const known = ROWS.filter(([, from]) => from <= attack);
  for (let z = FIRST_ROW; z < lengthOf(attack); z += ROW_SPACING) {
    const [lanes] = rng.weighted(known, ([, from]) => 1 + from);
    const mirror = rng.pick([-1, 1]);
    lanes.split('').forEach((mark, place) => {
      const lane = mirror * (place - 1) || 0;
      const kind = KINDS[mark];
      const fromLane = kind === 'marker' ? mirror * (lanes.indexOf('.') - 1) || 0 : lane;
      if (kind) things.push({ kind, lane, fromLane, z, met: false });
      if (mark !== '*') return;
      const prize = attack > 1 && rng.chance(0.1) ? 'boot' : 'star';
      for (const lead of [5, 2.5, 0])
        things.push({ kind: lead === 0 ? prize : 'star', lane, fromLane, z: z - lead, met: false });
    });
  }
  return things.sort((one, other) => one.z - other.z);
}

/** From 0 to 1 as the runner comes near: how far a slider has slid, or a marker has stepped. */
export function lungeOf({ kind, z }: Thing, runnerZ: number): number {
  const { from, to } = kind === 'marker' ? STEP_ACROSS : { from: SLIDE.from, to: 0 };
  return clamp((from - (z - runnerZ)) / (from - to), 0, 1);
}

export function placeOf(thing: Thing, runnerZ: number): { x: number; z: number } {
  const lunge = lungeOf(thing, runnerZ);
  return {
    x: LANE_WIDTH * lerp(thing.fromLane, thing.lane, lunge),
    z: thing.z + (thing.kind === 'slider' ? SLIDE.length * (1 - lunge) : 0),
  };
}

/** Where the target and the keeper are, so many ticks into a chance. */
export function sweepAt(attack: number, ticks: number): { target: number; keeper: number } {
  const haste = 1 + 0.07 * Math.min(attack, 14);
  return {
    target: (GOAL.halfWidth + 0.4) * sin((haste * ticks) / 27),
    keeper: 1.7 * sin((haste * ticks) / 41 + attack),
  };
}
