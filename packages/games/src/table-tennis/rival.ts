/** A computer's footwork and choice of stroke. */
import { approach, at, clamp, lerp, type Rng } from '@playloft/engine/rules';
import { missBy, type Round, roundOf } from '../kits/cups/tour';
import type { State, Stroke } from './state';
import { FULL, SAFE_LIFT } from './strokes';

/** A blocker, a looper, a chopper, a hooker of side spin, and one who mixes them. */
const STYLES = [
  { pace: -1, chopping: 0, bending: 0 },
  { pace: 2, chopping: 0, bending: 0.1 },
  { pace: -0.5, chopping: 0.65, bending: 0 },
  { pace: 0, chopping: 0.1, bending: 0.8 },
  { pace: 1, chopping: 0.25, bending: 0.35 },
];
const ARM = 0.42;

export function strokeFor(
  { rally }: State,
  { skill, style }: Pick<Round, 'skill' | 'style'>,
  rng: Rng,
): Stroke {
  const { pace, chopping, bending } = at(STYLES, style);
  const isWary = rally.stroke.isChop && rng.chance(0.4 + 0.6 * skill);
  const wanted = rally.isHigh
    ? lerp(4, 14, skill)
    : lerp(1, 7.5, skill) + pace + rng.range(-1.5, 1.5);
  return {
    aim: Math.round(rng.range(-1, 1) * lerp(5, 9, skill)) || 0,
    pace: Math.round(clamp(wanted, 0, isWary && !rally.isHigh ? SAFE_LIFT : FULL)),
    bend: rng.chance(bending) ? rng.pick([-8, 8]) : 0,
    isChop: !rally.isHigh && rng.chance(chopping),
  };
}

export function moveRival(state: State): void {
  const { rally, step, level } = state;
  const { skill } = roundOf(level);
  const isComing = step === 'rally' && rally.striker === 0;
  if (isComing && rally.ticks < lerp(22, 9, skill)) return;
  // She reads where the ball is heading, and only later how it bends.
  const read =
    rally.meeting.x - (rally.hasBounced ? 0 : ((1 - 0.6 * skill) * 0.4 * rally.stroke.bend) / FULL);
  state.rivalX = approach(
    state.rivalX,
    isComing ? read : 0,
    lerp(0.011, 0.027, skill) * (isComing ? 1 : 0.55),
  );
}

/** Nothing when she cannot reach it. */
export function rivalQuality({ rally, rivalX, level }: State, rng: Rng): number | undefined {
  const { skill } = roundOf(level);
  const stretch = Math.abs(rally.meeting.x - rivalX) / ARM;
  const hurry = (lerp(52, 30, skill) - rally.dueTicks) / 30;
  if (stretch > 1 || rng.chance(hurry)) return undefined;
  return clamp(lerp(0.55, 1, skill) - 0.5 * stretch - Math.max(0, hurry) + missBy(0.12, rng), 0, 1);
}
