/** The pads of a course. It runs along +x, and a pad's `y` is its top. Lengths are in metres. */
import { at, cos, lerp, type Rng, sin, TAU } from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';
import { LEVELS } from './levels';

/** Half of each one's length and width. */
export const SIZES = {
  island: [2, 2],
  flag: [2.6, 2.6],
  home: [3.4, 3.4],
  stone: [1.1, 1.1],
  plank: [4, 0.6],
  drum: [1.4, 1.4],
  raft: [1.6, 1.6],
  lift: [1.6, 1.6],
  ferry: [2, 1.6],
  cloud: [1.6, 1.6],
  sweeper: [3.2, 3.2],
  lantern: [1.7, 1.7],
  belt: [2.2, 2.2],
  ice: [2.2, 2],
} as const;
export type PadKind = keyof typeof SIZES;

export interface Pad extends Point {
  kind: PadKind;
  /** Where in its cycle it begins, in radians. */
  phase: number;
  prize?: 'star' | 'drop';
  /** The updraft in the gap before it. */
  draft?: Point;
}

export const DRAFT_RADIUS = 2.3;
export const DRAFT_HEIGHT = 6.5;
const FERRY_REACH = 4.5;
const LIFT_REACH = 2;
const LANTERN_TICKS = 230;

const KINDS: Record<string, PadKind> = {
  F: 'flag',
  s: 'stone',
  '*': 'stone',
  n: 'plank',
  b: 'drum',
  m: 'raft',
  l: 'lift',
  f: 'ferry',
  c: 'cloud',
  r: 'sweeper',
  k: 'lantern',
  v: 'belt',
  i: 'ice',
};
/** What a step adds to the gap before it, and to the height. The last three count after it too. */
const LEAPS: Record<string, readonly [gap: number, rise: number]> = {
  u: [-0.3, 1.1],
  d: [0.6, -1.4],
  g: [5.4, -2.6],
  w: [8, 3],
  l: [0, LIFT_REACH],
  f: [FERRY_REACH - 0.8, 0],
};
const AFTER: Record<string, readonly [gap: number, rise: number]> = {
  b: [0.8, 3.6],
  l: [0, LIFT_REACH],
  f: [FERRY_REACH - 0.8, 0],
};

export function placeOf(pad: Pad, ticks: number): Point {
  const { kind, x, y, z, phase } = pad;
  if (kind === 'raft') return { x, y, z: z + 2.6 * sin(phase + ticks / 48) };
  if (kind === 'lift') return { x, y: y + LIFT_REACH * sin(phase + ticks / 50), z };
  return kind === 'ferry' ? { x: x + FERRY_REACH * sin(phase + ticks / 58), y, z } : pad;
}

/** How much of its lit time a lantern has left. At 0 or below it is out. */
export function lightOf({ phase }: Pad, ticks: number): number {
  return 1 - ((ticks / LANTERN_TICKS + phase / TAU) % 1) / 0.68;
}

export const broomAngle = ({ phase }: Pad, ticks: number): number => phase + ticks / 42;
export const beltDrift = ({ phase }: Pad): number => (cos(phase) > 0 ? 0.04 : -0.04);

export function layCourse(rng: Rng, level: number): Pad[] {
  const gap = lerp(1.5, 3, (level - 1) / (LEVELS.length - 1));
  const pads: Pad[] = [{ kind: 'flag', x: 0, y: 0, z: 0, phase: 0 }];
  let last = { pad: at(pads, 0), step: 'F' };
  let bearing = rng.pick([-1, 1]);
  for (const step of `${at(LEVELS, level - 1).steps}H`) {
    const kind = step === 'H' ? 'home' : (KINDS[step] ?? 'island');
    const [before, after] = [LEAPS[step] ?? [0, 0], AFTER[last.step] ?? [0, 0]];
    const edge = last.pad.x + SIZES[last.pad.kind][0];
    const span = gap + before[0] + after[0];
    const phase =
      kind === 'lantern' && last.step === 'k'
        ? (last.pad.phase + TAU - 1.5) % TAU
        : rng.range(0, TAU);
    if (step === '*') {
      pads.push({
        kind,
        phase,
        prize: 'star',
        x: edge + span / 2,
        y: last.pad.y + 0.6,
        z: last.pad.z - 5.4 * bearing,
      });
      continue;
    }
    if (rng.chance(0.3) || last.pad.z * bearing > 7) bearing = -bearing;
    const isStraight =
      at(pads, pads.length - 1) !== last.pad ||
      [step, last.step].some((letter) => 'wfn'.includes(letter));
    const z = last.pad.z + (isStraight ? 0 : bearing * rng.range(0.6, 2.6));
    const pad: Pad = {
      kind,
      phase,
      x: edge + span + SIZES[kind][0],
      y: last.pad.y + before[1] + after[1],
      z,
    };
    if (step === 'w') pad.draft = { x: edge + span / 2, y: last.pad.y, z };
    if (!['F', 'H', 'b'].includes(step)) pad.prize = 'drop';
    pads.push(pad);
    last = { pad, step };
  }
  return pads;
}
