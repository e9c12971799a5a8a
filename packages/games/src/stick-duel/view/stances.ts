/** How a fighter stands. She faces +x, her feet are at y = 0, and y runs down. */
import { lerp, vec, type Vec } from '@playloft/engine/rules';
import { progress, xy } from '@playloft/engine/stage';
import { isLow } from '../fighting';
import type { Blow, Fighter, State } from '../state';
import { blowOf, isBlow } from '../styles';

export interface Stance {
  hips: Vec;
  lean: number;
  /** The front one, then the back one. */
  hands: [Vec, Vec];
  feet: [Vec, Vec];
  /** The angle of her weapon. */
  blade: number;
}

type Pair = readonly [number, number];

function stance(
  hips: Pair,
  lean: number,
  front: Pair,
  back: Pair,
  step: Pair,
  blade: number,
  lift = 0,
): Stance {
  return {
    hips: xy(...hips),
    lean,
    hands: [xy(...front), xy(...back)],
    feet: [xy(step[0], -lift), xy(step[1], -lift / 2)],
    blade,
  };
}

const READY = stance([0, -40], 0.1, [22, -62], [8, -54], [17, -17], -0.7);
const LOW = stance([-2, -24], 0.35, [26, -42], [12, -34], [22, -20], -0.3);
const AIR = stance([0, -44], 0.15, [20, -76], [-16, -70], [14, -10], -1.1, 22);
const GUARD = stance([-4, -39], -0.05, [15, -72], [14, -52], [15, -21], -1.5);
const LOW_GUARD = stance([-4, -23], 0.2, [20, -40], [20, -22], [20, -22], 1.4);
const REELING = stance([-6, -40], -0.55, [12, -70], [-30, -58], [18, -16], -2);
const DOWN = stance([-6, -7], -1.5, [-20, -14], [-48, -4], [32, 26], -2.9);
const BOW = stance([0, -45], 0.7, [26, -48], [24, -50], [5, -5], -1.5);
const VICTORY = stance([0, -44], -0.08, [12, -106], [-16, -52], [13, -13], -1.4);

/** Each blow's wind-up, and its end. */
export const SWINGS: Record<Blow, readonly [Stance, Stance]> = {
  quick: [
    stance([-4, -40], -0.05, [4, -62], [-8, -54], [17, -19], -0.25),
    stance([9, -38], 0.3, [48, -64], [10, -54], [28, -19], 0),
  ],
  heavy: [
    stance([-7, -42], -0.35, [-10, -98], [-18, -88], [18, -20], -2.3),
    stance([15, -33], 0.55, [56, -48], [40, -44], [38, -22], 0.2),
  ],
  sweep: [
    stance([-6, -22], 0.2, [-16, -34], [-22, -26], [16, -20], -3),
    stance([10, -17], 0.6, [50, -16], [8, -4], [46, -14], 0.12),
  ],
  dive: [
    stance([0, -44], -0.2, [-4, -98], [-18, -80], [10, -8], -2.1, 24),
    stance([6, -42], 0.4, [42, -42], [-12, -70], [42, -8], 0.7, 10),
  ],
  throw: [
    stance([4, -36], 0.4, [42, -60], [38, -48], [22, -18], -1.7),
    stance([2, -40], -0.4, [10, -100], [-4, -94], [20, -18], -2.6),
  ],
  flourish: [
    stance([-12, -28], -0.2, [-34, -50], [-24, -40], [26, -22], -3.2),
    stance([42, -28], 0.7, [88, -50], [10, -56], [68, -6], -0.1),
  ],
};

export function mixStances(from: Stance, to: Stance, share: number): Stance {
  const pair = (one: [Vec, Vec], other: [Vec, Vec]): [Vec, Vec] => [
    vec.mix(one[0], other[0], share),
    vec.mix(one[1], other[1], share),
  ];
  return {
    hips: vec.mix(from.hips, to.hips, share),
    lean: lerp(from.lean, to.lean, share),
    hands: pair(from.hands, to.hands),
    feet: pair(from.feet, to.feet),
    blade: lerp(from.blade, to.blade, share),
  };
}

export function stanceOf({ step }: State, fighter: Fighter, timeMs: number): Stance {
  const { act, actTicks, style, velocity, health } = fighter;
  if (act === 'down' || health === 0) return DOWN;
  if (step === 'bow') return BOW;
  if (act === 'reeling') return REELING;
  if (isBlow(act)) {
    const { windUp, recovery } = blowOf(style, act);
    if (actTicks < windUp - 3) return SWINGS[act][0];
    return mixStances(
      SWINGS[act][1],
      READY,
      progress(actTicks, windUp + recovery / 2, recovery / 2),
    );
  }
  if (step === 'fallen' || step === 'over') return VICTORY;
  if (fighter.y > 0) return AIR;
  if (act === 'guard') return isLow(fighter) ? LOW_GUARD : GUARD;
  if (isLow(fighter)) return LOW;
  const stride = Math.min(1, Math.abs(velocity.x)) * Math.sin(fighter.x / 9);
  const feet: [Vec, Vec] = [
    xy(17 - 11 * stride, -5 * Math.max(0, stride)),
    xy(11 * stride - 17, -5 * Math.max(0, -stride)),
  ];
  return { ...READY, feet, hips: xy(0, -40 + 2 * Math.sin(timeMs / 260)) };
}

export const PORTRAIT = READY;
