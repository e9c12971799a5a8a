import { at, vec, type Vec } from '@playloft/engine/rules';
import { type Camera, oval, type Pen, placed, xy } from '@playloft/engine/stage';
import { stripAt } from '../../kits/cups/view/cast';
import { drawAthlete, type Strip } from '../../kits/sports/view/athlete';
import { SKINS } from '../../kits/sports/view/head';
import { mixPoses, type Pose, POSES, running } from '../../kits/sports/view/poses';
import { A_SIDE, isKeeper, teamOf } from '../cage';
import { leadOf } from '../rules';
import type { Player, State } from '../state';
import type { CageStage } from './yard';

const STATURE = 2.25 / 95;
const HAIRS = ['#241428', '#7a3b12', '#e0b040', '#16122a'];
const CUTS = ['spikes', 'curls', 'quiff', 'knot'] as const;
const CAPTAIN = 3;

function stripFor(state: State, id: number): Strip {
  const strip = stripAt(state, teamOf(id));
  if (id % A_SIDE === CAPTAIN) return strip;
  const own = {
    ...strip,
    skin: at(SKINS, id % 4),
    hair: at(HAIRS, (id * 3 + 1) % 4),
    cut: at(CUTS, (id + 1) % 4),
  };
  return isKeeper(id)
    ? { ...own, shirt: id === 0 ? '#8df04a' : '#2a2547', gloves: '#ffffff' }
    : own;
}

function poseOf(state: State, player: Player, timeMs: number): Pose {
  const { ball, step } = state;
  const scorers = step === 'over' ? Number(leadOf(state) < 0) : Number(ball.x < 0);
  if (step === 'goal' || step === 'over')
    return teamOf(player.id) === scorers ? POSES.cheering : POSES.despairing;
  if (player.slideTicks > 8) return { ...POSES.sliding, hips: 14 };
  if (ball.holder === null && ball.kicker === player.id && ball.ticks < 12)
    return POSES.followingThrough;
  if (isKeeper(player.id)) return ball.isShot ? POSES.spreading : POSES.crouching;
  return mixPoses(
    POSES.standing,
    running(timeMs / 72 + player.id),
    Math.min(1, vec.length(player.velocity) / 0.05),
  );
}

export function drawFootballer(
  { state, timeMs }: CageStage,
  pen: Pen,
  camera: Camera,
  player: Player,
  feet: Vec,
): void {
  const facing = vec.rotate(player.facing, camera.angle);
  const isAway =
    facing.y < -0.4 && state.step !== 'goal' && (!isKeeper(player.id) || player.id === 0);
  const pose = poseOf(state, player, timeMs);
  const scale = STATURE * camera.zoom;
  const tilt =
    player.slideTicks > 8
      ? -1.1
      : 0.16 * Math.abs(facing.x) * Math.min(1, vec.length(player.velocity) / 0.08);
  oval(pen, xy(feet.x + 2, feet.y), 22 * scale, 9 * scale, '#0a041840');
  placed(pen, { ...feet, scale: xy(facing.x < 0 ? -scale : scale, scale) }, () =>
    drawAthlete(
      pen,
      stripFor(state, player.id),
      pose,
      isAway ? 'away' : pose === POSES.cheering ? 'glad' : 'stern',
      tilt,
    ),
  );
}
