/** A shot as it is sent, as it is played, and as it is heard. */
import { at, type MoveOf, moves, type Vec } from '@playloft/engine/rules';
import { ANGLE_STEPS, FULL_POWER } from '../table/aiming';
import type { Impact } from '../table/collisions';
import { FULL_SPIN, strike, type Stroke } from './physics';
import { type Ball, ballOf, CUE, HALF_LENGTH, HALF_WIDTH } from './table';

export const stroke = {
  angle: moves.int(0, ANGLE_STEPS - 1),
  power: moves.int(1, FULL_POWER),
  side: moves.int(-FULL_SPIN, FULL_SPIN),
  top: moves.int(-FULL_SPIN, FULL_SPIN),
};
export const from = moves.fields({
  x: moves.int(-HALF_LENGTH, HALF_LENGTH),
  y: moves.int(-HALF_WIDTH, HALF_WIDTH),
});
export const attempt = moves.union([moves.fields(stroke), moves.fields({ ...stroke, from })]);
export type Attempt = MoveOf<typeof attempt>;

export interface Shot extends Stroke {
  /** Where the cue ball is put first, when it is in hand. */
  from: Vec | null;
}

export type Knock =
  | { kind: 'struck'; shot: Shot; at: Vec }
  | { kind: 'disc' | 'cushion'; at: Vec; speed: number }
  | { kind: 'potted'; number: number; pocket: number; at: Vec };

export function attemptOf({ from, ...stroke }: Shot): Attempt {
  return { ...stroke, ...(from && { from }) };
}

export function playShot(balls: Ball[], shot: Shot): void {
  if (shot.from) balls[CUE] = ballOf(CUE, shot.from, at(balls, CUE).radius);
  strike(at(balls, CUE), shot);
}

export function knockOf(impact: Impact<Ball>): Knock {
  const { x, y, number } = impact.disc;
  return impact.kind === 'pocket'
    ? { kind: 'potted', number, pocket: impact.pocket, at: { x, y } }
    : { kind: impact.kind, at: { x, y }, speed: impact.speed };
}
