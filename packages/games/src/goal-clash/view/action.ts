/** Places the ball, the keeper and the taker at any moment of a kick, between ticks too. */
import { lerp, TICKS_PER_SECOND, vec } from '@playloft/engine/rules';
import {
  easeIn,
  easeOut,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  shadow,
} from '@playloft/engine/stage';
import { between, moved, type Point } from '../../kits/swipe/space';
import type { Lens } from '../../kits/swipe/view/lens';
import { bodyDirectionOf, type Keeper, stretchOf } from '../keeper';
import { arrivalTickOf, type Kick, type Result, STRIKE_TICK } from '../rules';
import { BALL_RADIUS, flightTicksOf, GOAL, pathOf } from '../shot';
import { drawFootball, drawKeeper, drawTaker, type Face, HIP_METRES, type Strip } from './players';

export const ON_THE_SPOT: Point = { x: 0, y: BALL_RADIUS, z: 0 };
const MARK: Point = { x: -1.05, y: 0, z: -0.6 };
const PLANT: Point = { x: -0.42, y: 0, z: 0.1 };
const RUN_UP_TICKS = 36;
const ARM_METRES = 1.25;
const TAKER_METRES = 1.87;

function afterArrival(arrival: Point, result: Result, seconds: number): Point {
  const side = Math.sign(arrival.x) || 1;
  const velocities: Record<Result, Point> = {
    goal: { x: 0, y: 0, z: 0 },
    saved: { x: 2.2 * side, y: 1.5, z: -5 },
    post: { x: -2 * side, y: 2, z: -6 },
    wide: { x: arrival.x * 1.2, y: arrival.y, z: 3 },
  };
  const point = moved(arrival, velocities[result], seconds);
  const height = point.y - 5 * seconds ** 2;
  // Once down, it hops lower and lower.
  const y =
    height > BALL_RADIUS
      ? height
      : BALL_RADIUS +
        0.5 * Math.abs(Math.sin((BALL_RADIUS - height) * 0.9)) * Math.exp(-1.5 * seconds);
  return {
    x: point.x,
    y,
    z: point.z + (result === 'goal' ? GOAL.depth * easeOut(Math.min(1, seconds * 5)) : 0),
  };
}

export function ballAt(kick: Kick, ticks: number): Point {
  const { shot, taker, result } = kick;
  if (!shot) return ON_THE_SPOT;
  const share = progress(ticks, STRIKE_TICK[taker], flightTicksOf(shot));
  if (share < 1 || !result) return pathOf(shot, share);
  return afterArrival(pathOf(shot, 1), result, (ticks - arrivalTickOf(kick)) / TICKS_PER_SECOND);
}

export function drawKickedBall(pen: Pen, lens: Lens, kick: Kick, ticks: number): void {
  const ball = ballAt(kick, ticks);
  lens.at(pen, { ...ball, y: 0 }, () => shadow(pen, { x: 0.04, y: 0 }, 0.24, 0.08, 0.5));
  for (const lag of kick.result || ball.z === 0 ? [0] : [3, 2, 1, 0]) {
    lens.at(pen, ballAt(kick, ticks - lag), () => {
      placed(pen, { scale: BALL_RADIUS, opacity: lag === 0 ? 1 : 0.25 / lag }, () =>
        drawFootball(pen, 0.3 + ball.z * 1.3),
      );
    });
  }
}

export function drawKeeperAt(
  pen: Pen,
  lens: Lens,
  kick: Kick,
  keeper: Keeper,
  strip: Strip,
  timeMs: number,
): void {
  const stretch = stretchOf(keeper);
  const direction = bodyDirectionOf(keeper);
  const landed = kick.result ? easeIn(progress(kick.ticks, arrivalTickOf(kick) + 6, 20)) : 0;
  const ready = {
    x: keeper.stance + 0.07 * Math.sin(timeMs / 260),
    y: HIP_METRES - 0.06 * pulse(timeMs, 520),
  };
  const hips = vec.mix(
    ready,
    vec.subtract(keeper.gloves, vec.scale(direction, ARM_METRES)),
    stretch,
  );
  const lean = stretch * Math.atan2(direction.x, direction.y);
  const sprawls = Math.abs(lean) > 0.6;
  const angle = lerp(lean, sprawls ? 1.5 * Math.sign(lean) : 0, landed);
  const y = lerp(
    Math.max(hips.y, 0.25, 0.9 * HIP_METRES * Math.cos(lean)),
    sprawls ? 0.25 : HIP_METRES,
    landed,
  );
  const after: Face = kick.result === 'goal' ? 'glum' : 'glad';
  lens.at(pen, { x: hips.x, y: 0, z: GOAL.z }, () => {
    shadow(pen, ORIGIN, 0.6 + 0.5 * stretch, 0.13, 0.5);
    placed(pen, { y: -y, angle }, () =>
      drawKeeper(pen, strip, stretch, kick.result ? after : 'set'),
    );
  });
}

export function drawTakerAt(
  pen: Pen,
  lens: Lens,
  kick: Kick,
  ticks: number,
  strip: Strip,
  timeMs: number,
): void {
  const strikeTick = STRIKE_TICK[kick.taker];
  const runTicks = Math.min(RUN_UP_TICKS, strikeTick);
  const run = progress(ticks, strikeTick - runTicks, runTicks);
  const followed = progress(ticks, strikeTick, 16);
  // The last stride draws the kicking leg back, and the follow-through brings it down.
  const stride = Math.sin(run * Math.PI * (runTicks > 20 ? 4.5 : 2.5)) * (1 - followed);
  const cheer = kick.result === 'goal' ? easeOut(progress(ticks, arrivalTickOf(kick), 12)) : 0;
  const hop =
    0.16 * cheer * pulse(timeMs, 420) + 0.012 * pulse(timeMs, 1500) + 0.05 * Math.abs(stride);
  // At his true size he would hide the goal, so he stands only as tall as the grass before it.
  const grass = lens.project(PLANT).y - lens.project({ ...PLANT, z: GOAL.z }).y;
  const scale = Math.min(0.66, grass / lens.scaleAt(PLANT.z) / TAKER_METRES);
  lens.at(pen, between(MARK, PLANT, run), () => {
    // Once he has struck he fades, so that the ball is never lost behind him.
    placed(pen, { scale, opacity: 1 - 0.6 * progress(ticks, strikeTick, 6) * (1 - cheer) }, () => {
      shadow(pen, { x: 0.1, y: 0 }, 0.55, 0.14, 0.5);
      const angle = 0.16 * run * (1 - followed) - 0.12 * Math.sin(followed * Math.PI);
      placed(pen, { y: -HIP_METRES - hop, angle }, () => drawTaker(pen, strip, stride, cheer));
    });
  });
}
