/** A player with her racket, and the ball. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  disc,
  easeOut,
  line,
  oval,
  type Pen,
  placed,
  progress,
  shadow,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { INK } from '../../kits/arcade/view/toon';
import { stripAt } from '../../kits/cups/view/cast';
import type { Lens } from '../../kits/perspective/view/lens';
import { drawAthlete, type Strip, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import type { Face } from '../../kits/sports/view/head';
import { type Limb, mixPoses, type Pose, POSES, running } from '../../kits/sports/view/poses';
import { serverOf, winnerOf } from '../scoring';
import type { State } from '../state';
import type { TennisStage } from './venue';

/** Larger than life, so that the far player reads. */
const STATURE = 1.4 / UNITS_A_METRE;
const SWING_TICKS = 20;
const BACKSWING: Limb = [14, 8, 28, 10];
const FOLLOW_THROUGH: Limb = [-6, -2, -22, -14];
const OVERHEAD: Limb = [10, -14, 8, -32];

function holding(pose: Pose, arm: Limb, lean = pose.lean): Pose {
  return { ...pose, lean, arms: [pose.arms[0], arm] };
}

export const WOUND_UP = holding(POSES.spreading, BACKSWING, 0.16);

function poseOf(state: State, seat: number, timeMs: number): Pose {
  const { velocity, setTicks, swungTicks } = at(state.players, seat);
  if (winnerOf(state) !== undefined)
    return winnerOf(state) === seat ? POSES.cheering : POSES.despairing;
  if (state.step === 'tossed' && serverOf(state) === seat)
    return holding(POSES.stretching, [14, -4, 12, -20], 0.12);
  const afoot = mixPoses(
    POSES.crouching,
    running(timeMs / 70),
    Math.min(1, vec.length(velocity) / 0.05),
  );
  if (swungTicks > SWING_TICKS) return mixPoses(afoot, WOUND_UP, Math.min(1, setTicks / 10));
  const isOverhead = state.rally.stroke === 'serve' || state.rally.stroke === 'smash';
  const start = isOverhead ? holding(POSES.stretching, OVERHEAD) : WOUND_UP;
  const swung = mixPoses(
    start,
    holding(POSES.spreading, FOLLOW_THROUGH, -0.25),
    easeOut(progress(swungTicks, 0, 8)),
  );
  return mixPoses(swung, afoot, progress(swungTicks, 13, 7));
}

export function drawTennisPlayer(pen: Pen, strip: Strip, pose: Pose, face: Face): void {
  const [elbowX, elbowY, x, y] = pose.arms[1];
  placed(pen, { y: -pose.hips, angle: pose.lean }, () =>
    placed(pen, { x: 11 + x, y: y - 25, angle: Math.atan2(y - elbowY, x - elbowX) - 0.4 }, () => {
      line(pen, [xy(-3, 0), xy(14, 0)], INK, 3.4);
      oval(pen, xy(26, 0), 13, 10, { fill: '#ffffff50', stroke: INK, width: 4 });
      shape(pen, 'M20-8V8M26-9V9M32-8V8M15-4H37M15 4H37', { stroke: '#ffffffc0', width: 0.8 });
      oval(pen, xy(26, 0), 13, 10, { stroke: '#ffd23f', width: 2.2 });
    }),
  );
  drawAthlete(pen, strip, pose, face);
}

export function drawOnCourt(
  { state, timeMs }: TennisStage,
  pen: Pen,
  lens: Lens,
  seat: number,
  spot: Vec,
): void {
  const scale = STATURE * (seat === 0 ? 1 : 1.15);
  lens.at(pen, { x: spot.x, y: 0, z: spot.y }, () => {
    shadow(pen, xy(0.15, 0), 0.8, 0.28, 0.45);
    placed(pen, { scale: xy(scale * at(state.players, seat).wing, scale) }, () =>
      drawTennisPlayer(
        pen,
        stripAt(state, seat),
        poseOf(state, seat, timeMs),
        seat === 0 ? 'away' : 'stern',
      ),
    );
  });
}

export function drawTennisBall(pen: Pen, centre: Vec, radius: number): void {
  disc(pen, centre, radius * 1.15, '#2a3a0a90');
  sphere(pen, centre, radius, '#e4ff3d');
  placed(pen, { ...centre, angle: 0.5, scale: radius }, () =>
    shape(pen, 'M-.7-.7Q-.1 0-.7.7M.7-.7Q.1 0 .7.7', { stroke: '#ffffff', width: 0.12 }),
  );
}
