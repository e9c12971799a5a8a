/** Meets the next ball so as to send it at a brick, and catches what falls when there is time. */
import { atan2, type Bot, clamp, maxBy, minBy } from '@playloft/engine/rules';
import { isBreakable } from './bricks';
import { ballSpeedOf, halfBatOf, WIDEST_ANGLE } from './flight';
import type { Move } from './rules';
import { type Ball, BALL_RADIUS, BAT_Y, HALF_WIDTH, type State } from './state';

const ROOM = HALF_WIDTH - BALL_RADIUS;
const SPARE_TICKS = 65;

function landingOf({ x, y, way }: Ball): number {
  const unfolded = x + (way.x / way.y) * (BAT_Y - BALL_RADIUS - y) + ROOM;
  const lap = ((unfolded % (4 * ROOM)) + 4 * ROOM) % (4 * ROOM);
  return ROOM - Math.abs(lap - 2 * ROOM);
}

function placeFor(state: State): number {
  const coming = state.balls.filter(({ way, y }) => way.y > 0 && y < BAT_Y + 6);
  const ticksOf = ({ y, way }: Ball): number => (BAT_Y - y) / way.y / ballSpeedOf(state);
  const ball = minBy(coming, ticksOf);
  if (!ball || ticksOf(ball) > SPARE_TICKS) {
    const prize = maxBy(
      state.falling.filter(({ thing, y }) => thing !== 'web' && y > 300 && y < BAT_Y),
      ({ y }) => y,
    );
    return prize?.x ?? (ball ? landingOf(ball) : 0);
  }
  const x = landingOf(ball);
  const mark =
    state.boss ??
    minBy(state.bricks.filter(isBreakable), (brick) => Math.abs(brick.x - x) - brick.y);
  const lean = mark ? atan2(mark.x - x, BAT_Y - mark.y) / WIDEST_ANGLE : 0;
  return x - clamp(lean, -0.55, 0.55) * halfBatOf(state);
}

export const bot: Bot<State, Move> = (state) => {
  const x = Math.round(clamp(placeFor(state), -HALF_WIDTH, HALF_WIDTH));
  return state.balls.length === 0 || Math.abs(x - state.target) > 7 ? { x } : undefined;
};
