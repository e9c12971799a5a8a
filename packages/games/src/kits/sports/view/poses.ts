/** How an athlete holds himself. Poses are plain numbers, so any two can be mixed. */
import { lerp } from '@playloft/engine/rules';
import { easeInOut, progress } from '@playloft/engine/stage';

/** The elbow and the hand, or the knee and the foot, from the limb's root. x runs outwards. */
export type Limb = readonly [jointX: number, jointY: number, endX: number, endY: number];
/** As seen on the stage. */
type Pair = readonly [left: Limb, right: Limb];

export interface Pose {
  /** Above the ground. */
  hips: number;
  /** The turn of the body above the hips, and how far the head hangs. */
  lean: number;
  nod: number;
  arms: Pair;
  legs: Pair;
}

const both = (limb: Limb): Pair => [limb, limb];

const STANDING: Pose = {
  hips: 38,
  lean: 0,
  nod: 0,
  arms: both([6, 14, 6, 28]),
  legs: both([2, 17, 3, 35]),
};
const KNEELING: Pose = { ...STANDING, hips: 21, legs: both([6, 18, 13, 13]) };

export const POSES = {
  standing: STANDING,
  poised: {
    ...STANDING,
    lean: 0.07,
    arms: [
      [13, 11, 1, 22],
      [7, 14, 10, 27],
    ],
    legs: [
      [1, 17, 0, 35],
      [6, 16, 9, 33],
    ],
  },
  crouching: {
    hips: 30,
    lean: 0,
    nod: 3,
    arms: both([12, 11, 23, 7]),
    legs: both([12, 11, 10, 27]),
  },
  spreading: { ...STANDING, hips: 35, arms: both([15, 1, 26, -11]), legs: both([8, 15, 11, 32]) },
  stretching: {
    ...STANDING,
    arms: both([10, -18, 6, -38]),
    legs: [
      [1, 18, 0, 37],
      [10, 14, 5, 28],
    ],
  },
  windingUp: {
    hips: 36,
    lean: -0.24,
    nod: 3,
    arms: [
      [15, -2, 29, -9],
      [9, 12, 10, 25],
    ],
    legs: [
      [4, 16, 1, 33],
      [10, 14, 21, 0],
    ],
  },
  followingThrough: {
    hips: 45,
    lean: -0.1,
    nod: 0,
    arms: [
      [14, 5, 27, 11],
      [13, 1, 24, -9],
    ],
    legs: [
      [0, 18, -6, 34],
      [-8, 10, -29, 12],
    ],
  },
  leaping: {
    ...STANDING,
    arms: both([14, -3, 27, -12]),
    legs: [
      [13, 4, 5, 18],
      [10, 10, 1, 20],
    ],
  },
  sliding: {
    ...STANDING,
    lean: -0.35,
    arms: [
      [13, -5, 21, -18],
      [13, 8, 22, 16],
    ],
    legs: [
      [13, 11, 3, 21],
      [0, 19, 0, 39],
    ],
  },
  cheering: { ...STANDING, nod: -1, arms: both([10, -14, 16, -30]), legs: both([5, 17, 7, 35]) },
  roaring: { ...KNEELING, nod: -2, arms: both([16, -1, 22, -17]) },
  despairing: { ...STANDING, nod: 3, arms: both([16, -9, 2, -21]), legs: both([0, 17, 4, 35]) },
  slumped: { ...KNEELING, lean: 0.1, nod: 7, arms: both([5, 14, 1, 29]) },
} satisfies Record<string, Pose>;

/** One stride of each leg for every full turn of `phase`. */
export function running(phase: number): Pose {
  const swing = Math.sin(phase);
  const leg = (kick: number): Limb => {
    const heel = Math.max(0, kick);
    return [2 + 3 * heel, 17 - 2 * heel, 3 * heel - 1, 34 - 27 * heel + 3 * Math.min(0, kick)];
  };
  const arm = (pump: number): Limb => [10 + 2 * pump, 10 - 4 * pump, 7 + 5 * pump, 12 - 13 * pump];
  return {
    hips: 36 + 6 * Math.abs(swing),
    lean: 0.08 * swing,
    nod: 2 - 1.5 * Math.abs(swing),
    arms: [arm(-swing), arm(swing)],
    legs: [leg(swing), leg(-swing)],
  };
}

export function mixPoses(from: Pose, to: Pose, share: number): Pose {
  const limb = (one: Limb, other: Limb): Limb => [
    lerp(one[0], other[0], share),
    lerp(one[1], other[1], share),
    lerp(one[2], other[2], share),
    lerp(one[3], other[3], share),
  ];
  const pair = (one: Pair, other: Pair): Pair => [limb(one[0], other[0]), limb(one[1], other[1])];
  return {
    hips: lerp(from.hips, to.hips, share),
    lean: lerp(from.lean, to.lean, share),
    nod: lerp(from.nod, to.nod, share),
    arms: pair(from.arms, to.arms),
    legs: pair(from.legs, to.legs),
  };
}

/** A pose, when the move into it starts, and how long that takes. */
export type Beat = readonly [pose: Pose, start: number, duration: number];

export function perform(first: Pose, beats: readonly Beat[], now: number): Pose {
  return beats.reduce(
    (pose, [next, start, duration]) =>
      mixPoses(pose, next, easeInOut(progress(now, start, duration))),
    first,
  );
}
