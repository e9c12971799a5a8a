/** How a ball flies. */
import { clamp, DEGREE, minBy, PI, vec, type Vec, type World } from '@playloft/engine/rules';
import { brickAt, isBreakable, isQuiet, strike } from './bricks';
import { SPIDER_RADIUS, sting } from './spider';
import { type Ball, BALL_RADIUS, BAT_Y, type Cue, HALF_WIDTH, type State } from './state';

/** The steepest that the bat's tip sends it, from straight up. */
export const WIDEST_ANGLE = 62 * DEGREE;
/** It never flies flatter than this, so it cannot shuttle between the walls. */
const LEAST_CLIMB = 0.28;
const STRIDE = 3;
const FORGIVEN = 5;
const ECHO = { bricks: 3, pull: 0.07 };

/** The first caves lend a beginner a little more. */
export function halfBatOf({ spells, bat, level }: State): number {
  return ((bat === 'dusk' ? 50 : 44) + Math.max(0, 16 - 2 * level)) * (spells.wide > 0 ? 1.5 : 1);
}

export function ballSpeedOf({ level, ticks, bat }: State): number {
  const speed = 3.7 + 0.12 * level + Math.min(1.8, ticks / 2400);
  return bat === 'frost' ? 0.92 * speed : speed;
}

/** When few bricks are left, or none has been hit for long, the bat's echo draws the ball to one. */
export function echoOf(state: State, from: Vec): Vec | undefined {
  const left = state.bricks.filter(isBreakable);
  const isDragging = left.length <= ECHO.bricks || isQuiet(state);
  return isDragging
    ? (minBy(left, (brick) => vec.distance(brick, from)) ?? state.boss ?? undefined)
    : undefined;
}

function bounceOffBat(state: State, ball: Ball, { rng, cue }: World<Cue>): void {
  const half = halfBatOf(state);
  const offset = ball.x - state.x;
  if (ball.way.y < 0 || Math.abs(ball.y + BALL_RADIUS - BAT_Y - 6) > 6) return;
  if (Math.abs(offset) > half + BALL_RADIUS + FORGIVEN) return;
  const lean = clamp(offset / half, -1, 1) * WIDEST_ANGLE + rng.range(-1, 1) * DEGREE;
  ball.way = vec.fromAngle(lean - PI / 2);
  state.combo = 0;
  cue({ kind: 'batted', at: { x: ball.x, y: BAT_Y }, isEdge: Math.abs(offset) > half });
}

/** One axis at a time, so that it is plain which side of a brick was met. */
function advance(
  state: State,
  ball: Ball,
  axis: 'x' | 'y',
  length: number,
  world: World<Cue>,
): void {
  ball[axis] += ball.way[axis] * length;
  const isOut = axis === 'x' ? Math.abs(ball.x) > HALF_WIDTH - BALL_RADIUS : ball.y < BALL_RADIUS;
  if (isOut && (axis === 'x' ? ball.x * ball.way.x > 0 : ball.way.y < 0)) {
    ball.way[axis] *= -1;
    return world.cue({ kind: 'rebounded' });
  }
  const brick = brickAt(state, ball, BALL_RADIUS - 1);
  if (!brick || (brick[axis] - ball[axis]) * ball.way[axis] < 0) return;
  if (state.spells.fire === 0 || !isBreakable(brick)) {
    ball[axis] -= ball.way[axis] * length;
    // Rock is rough, which keeps a ball from finding an endless round.
    const grain = isBreakable(brick) ? 0 : world.rng.range(-3, 3) * DEGREE;
    ball.way = vec.rotate({ ...ball.way, [axis]: -ball.way[axis] }, grain);
  }
  strike(state, brick, world);
}

export function fly(state: State, ball: Ball, world: World<Cue>): void {
  const echo = ball.way.y < 0 ? echoOf(state, ball) : undefined;
  const pull =
    echo && echo.y < ball.y
      ? vec.scale(vec.normalize(vec.subtract(echo, ball)), ECHO.pull)
      : { x: 0, y: 0 };
  const { x, y } = vec.add(ball.way, pull);
  ball.way = vec.normalize({ x, y: Math.max(LEAST_CLIMB, Math.abs(y)) * (y < 0 ? -1 : 1) });

  const speed = ballSpeedOf(state);
  const strides = Math.ceil(speed / STRIDE);
  for (let stride = 0; stride < strides; stride += 1) {
    advance(state, ball, 'x', speed / strides, world);
    advance(state, ball, 'y', speed / strides, world);
    bounceOffBat(state, ball, world);
  }
  const { boss } = state;
  if (!boss || vec.distance(boss, ball) > SPIDER_RADIUS + BALL_RADIUS) return;
  ball.way = vec.normalize(vec.subtract(ball, boss));
  sting(state, boss, world);
}
