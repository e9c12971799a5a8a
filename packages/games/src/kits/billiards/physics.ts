/** How a ball is struck, slides, rolls and takes spin off a cushion. Centimetres and seconds. */
import { clamp, TICKS_PER_SECOND, vec, type Vec } from '@playloft/engine/rules';
import { ANGLE_STEP, FULL_POWER } from '../table/aiming';
import { advanceDiscs, type Impact } from '../table/collisions';
import { speedOf } from '../table/table';
import { type Ball, TABLE } from './table';

export const FULL_SPIN = 10;

const STEP_SECONDS = 1 / TICKS_PER_SECOND;
const SOFTEST = 30;
const HARDEST = 900;
const SLIDING_DRAG = 230;
const ROLLING_DRAG = 16;
/** The nap of the cloth takes this share of the speed each second, which keeps shots brisk. */
const NAP = 0.42;
const SIDE_FADE = 0.6;
const CUSHION_GRIP = 0.22;
/** A solid sphere trades 2 parts of speed for 5 of spin. */
const SPEED_SHARE = 2 / 7;
const SPIN_SHARE = 5 / 7;

export interface Stroke {
  angle: number;
  power: number;
  /** Where the tip lands: right of the centre, and above it. */
  side: number;
  top: number;
}

export function strike(ball: Ball, { angle, power, side, top }: Stroke): void {
  // Most of the bar is for touch shots, and only its end for the break.
  const share = power / FULL_POWER;
  const speed = SOFTEST + (HARDEST - SOFTEST) * share * (0.35 + 0.65 * share);
  const { x, y } = vec.fromAngle(angle * ANGLE_STEP, speed);
  const roll = (1.25 * top) / FULL_SPIN;
  Object.assign(ball, {
    vx: x,
    vy: y,
    rollX: x * roll,
    rollY: y * roll,
    side: (-speed * side) / FULL_SPIN,
  });
}

export function isStill({ vx, vy, rollX, rollY }: Ball): boolean {
  return vx === 0 && vy === 0 && rollX === 0 && rollY === 0;
}

function rubCloth(ball: Ball): void {
  const slipX = ball.vx - ball.rollX;
  const slipY = ball.vy - ball.rollY;
  const slip = Math.sqrt(slipX * slipX + slipY * slipY);
  const gripped = (SLIDING_DRAG * STEP_SECONDS) / SPEED_SHARE;
  const share = slip > gripped ? gripped / slip : 1;
  ball.vx -= slipX * share * SPEED_SHARE;
  ball.vy -= slipY * share * SPEED_SHARE;
  ball.rollX += slipX * share * SPIN_SHARE;
  ball.rollY += slipY * share * SPIN_SHARE;
  ball.side *= 1 - SIDE_FADE * STEP_SECONDS;
  if (share < 1) return;

  const speed = speedOf(ball);
  const slowed = speed - (ROLLING_DRAG + NAP * speed) * STEP_SECONDS;
  const kept = slowed > 0 ? slowed / speed : 0;
  ball.rollX = ball.vx *= kept;
  ball.rollY = ball.vy *= kept;
  if (kept === 0) ball.side = 0;
}

/** The cushion's nose stops the roll into it, and turns side spin into a wider or tighter angle. */
function rubCushion(ball: Ball, normal: Vec, speed: number): void {
  const rollIn = ball.rollX * normal.x + ball.rollY * normal.y;
  ball.rollX -= normal.x * rollIn;
  ball.rollY -= normal.y * rollIn;
  const along = { x: -normal.y, y: normal.x };
  const slip = ball.vx * along.x + ball.vy * along.y - ball.side;
  const limit = (CUSHION_GRIP * speed) / SPEED_SHARE;
  const taken = clamp(slip, -limit, limit);
  ball.vx -= along.x * taken * SPEED_SHARE;
  ball.vy -= along.y * taken * SPEED_SHARE;
  ball.side += taken * SPIN_SHARE;
}

/** One tick. False once everything has stopped. */
export function roll(balls: readonly Ball[], onImpact: (impact: Impact<Ball>) => void): boolean {
  advanceDiscs(balls, TABLE, STEP_SECONDS, (impact) => {
    if (impact.kind === 'cushion') rubCushion(impact.disc, impact.normal, impact.speed);
    if (impact.kind === 'pocket') Object.assign(impact.disc, { rollX: 0, rollY: 0, side: 0 });
    onImpact(impact);
  });
  for (const ball of balls) if (!isStill(ball)) rubCloth(ball);
  return !balls.every(isStill);
}
