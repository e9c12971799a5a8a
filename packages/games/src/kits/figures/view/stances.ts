/** How a figure holds its joints, in radians. A `phase` turns once for every two steps. */
import { lerp, PI } from '@playloft/engine/rules';

/** `swing` is forwards, `bend` closes the knee or the elbow, and `spread` is outwards. */
export type Limb = readonly [swing: number, bend: number, spread: number];
type Pair = readonly [left: Limb, right: Limb];

export interface Stance {
  /** Of the hips, in metres. */
  lift: number;
  /** Forwards. */
  lean: number;
  twist: number;
  nod: number;
  arms: Pair;
  legs: Pair;
}

const both = (limb: Limb): Pair => [limb, limb];

export function standing(timeMs = 0): Stance {
  const breath = Math.sin(timeMs / 420);
  return {
    lift: 0.012 * breath,
    lean: 0,
    twist: 0,
    nod: 0.04 * breath,
    arms: both([0, 0.3, 0.22 + 0.04 * breath]),
    legs: both([0, 0, 0.06]),
  };
}

/** A `vigour` of 0.4 is a walk, and 1 a sprint. */
export function running(phase: number, vigour = 1): Stance {
  const leg = (turn: number): Limb => [
    vigour * (0.25 + 0.95 * Math.sin(turn)),
    vigour * (0.85 + 0.8 * Math.cos(turn + 0.5)),
    0.04,
  ];
  const arm = (turn: number): Limb => [-vigour * Math.sin(turn), 0.3 + vigour, 0.3];
  return {
    lift: vigour * (0.09 * Math.abs(Math.sin(phase)) - 0.03),
    lean: 0.22 * vigour,
    twist: 0.2 * vigour * Math.sin(phase),
    nod: -0.15 * vigour,
    arms: [arm(phase), arm(phase + PI)],
    legs: [leg(phase), leg(phase + PI)],
  };
}

/** `rise` is 1 on the way up, and -1 on the way down. */
export function leaping(rise: number): Stance {
  return {
    ...standing(),
    lean: 0.12,
    arms: both([0.3 * rise, 0.4, 1.7 - 0.5 * rise]),
    legs: [
      [0.8 + 0.5 * rise, 1.1 + 0.6 * rise, 0.15],
      [-0.4, 0.8, 0.15],
    ],
  };
}

export function cheering(timeMs: number): Stance {
  const hop = Math.abs(Math.sin(timeMs / 170));
  return {
    ...standing(),
    lift: 0.3 * hop,
    nod: -0.2,
    arms: both([0.2, 0.2, 2.1 + 0.5 * hop]),
    legs: both([0.3 * hop, 0.8 * hop, 0.2]),
  };
}

export function mixed(from: Stance, to: Stance, share: number): Stance {
  const limb = (first: Limb, second: Limb): Limb => [
    lerp(first[0], second[0], share),
    lerp(first[1], second[1], share),
    lerp(first[2], second[2], share),
  ];
  return {
    lift: lerp(from.lift, to.lift, share),
    lean: lerp(from.lean, to.lean, share),
    twist: lerp(from.twist, to.twist, share),
    nod: lerp(from.nod, to.nod, share),
    arms: [limb(from.arms[0], to.arms[0]), limb(from.arms[1], to.arms[1])],
    legs: [limb(from.legs[0], to.legs[0]), limb(from.legs[1], to.legs[1])],
  };
}

/** Eases one figure from stance to stance, so that no change of action snaps. */
export function createPoise(easeMs = 45): (wanted: Stance, elapsedMs: number) => Stance {
  let held: Stance | undefined;
  return (wanted, elapsedMs) =>
    (held = held ? mixed(held, wanted, 1 - Math.exp(-elapsedMs / easeMs)) : wanted);
}
