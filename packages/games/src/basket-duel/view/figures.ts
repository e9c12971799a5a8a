import { at, type Vec } from '@playloft/engine/rules';
import {
  disc,
  glow,
  ORIGIN,
  type Pen,
  placed,
  shadow,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { stripAt } from '../../kits/cups/view/cast';
import { drawAthlete, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import { type Limb, mixPoses, type Pose, POSES, running } from '../../kits/sports/view/poses';
import { dribbleOf, HOT_STREAK } from '../players';
import { leadOf } from '../rules';
import type { State } from '../state';
import { type HoopStage, upright } from './roof';

const STATURE = 1.08 / UNITS_A_METRE;

function withArms(pose: Pose, left: Limb, right: Limb): Pose {
  return { ...pose, arms: [left, right] };
}

export const DUNKING = {
  ...withArms(POSES.leaping, [14, 4, 26, 10], [10, -16, 14, -34]),
  lean: 0.15,
};
const SHOOTING = withArms(POSES.stretching, [-2, -18, -12, -36], [8, -18, 2, -36]);

function poseOf(state: State, seat: number, timeMs: number): Pose {
  const { y, velocity, act } = at(state.players, seat);
  const hasBall = state.holder === seat;
  if (state.step === 'over')
    return leadOf(state) * (seat === 0 ? 1 : -1) > 0 ? POSES.cheering : POSES.despairing;
  if (act === 'dunking') return DUNKING;
  if (y > 0)
    return mixPoses(
      POSES.crouching,
      hasBall || act === 'following' ? SHOOTING : POSES.stretching,
      Math.min(1, y * 3),
    );
  if (act === 'stumbling')
    return { ...POSES.spreading, lean: 0.35 + 0.1 * Math.sin(timeMs / 60), nod: 4 };
  if (act === 'reaching')
    return { ...withArms(POSES.crouching, [12, 8, 20, 0], [17, 6, 34, 12]), lean: 0.3 };
  const stance = state.holder === 1 - seat ? POSES.spreading : POSES.crouching;
  const afoot = {
    ...mixPoses(stance, running(timeMs / 75), Math.min(1, Math.abs(velocity.x) / 0.04)),
    lean: 3 * Math.abs(velocity.x),
  };
  return hasBall
    ? withArms(afoot, afoot.arms[0], [10, 8, 11, 8 + 16 * dribbleOf(state.ticks)])
    : afoot;
}

export function drawBaller({ state, timeMs }: HoopStage, pen: Pen, seat: number, spot: Vec): void {
  const player = at(state.players, seat);
  const facing =
    (state.holder === seat ? player.velocity.x + 0.01 : state.ball.x - player.x) < 0 ? -1 : 1;
  const turn = player.act === 'spinning' ? Math.cos(player.actTicks * 0.35) : 1;
  const isGlad = state.step === 'scored' && state.attacker === seat;
  const face = turn < 0 ? 'away' : player.act === 'stumbling' ? 'glum' : isGlad ? 'glad' : 'stern';
  shadow(pen, xy(spot.x + 0.1, 0.08), 0.6 - 0.12 * spot.y, 0.16, 0.5);
  if (player.streak >= HOT_STREAK) glow(pen, upright(xy(spot.x, spot.y + 1)), 1.4, '#ff8a1f', 0.7);
  placed(
    pen,
    { ...upright(spot), scale: xy(STATURE * facing * Math.max(0.55, Math.abs(turn)), STATURE) },
    () => drawAthlete(pen, stripAt(state, seat), poseOf(state, seat, timeMs), face),
  );
}

export function drawBasketball(pen: Pen, centre: Vec, radius: number, angle: number): void {
  sphere(pen, centre, radius, '#ff7f24');
  placed(pen, { ...centre, angle, scale: radius }, () => {
    shape(pen, 'M-1 0H1M0-1V1M-.7-.7Q-.2 0-.7.7M.7-.7Q.2 0 .7.7', {
      stroke: '#4a1c08',
      width: 0.08,
    });
    disc(pen, ORIGIN, 1, { stroke: '#4a1c08', width: 0.1 });
  });
}
