/** The goal, its keeper, the sweeping target, and the ball all the way there. */
import { clamp, lerp, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  easeIn,
  easeOut,
  fade,
  glow,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  shadow,
  star,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { drawFootball } from '../../kits/football/view/ball';
import { drawDial } from '../../kits/gauges/view/gauges';
import { between, type Point } from '../../kits/perspective/space';
import type { Lens } from '../../kits/perspective/view/lens';
import { drawAthlete, type Strip, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import { drawNet, drawPosts } from '../../kits/sports/view/net';
import { mixPoses, POSES } from '../../kits/sports/view/poses';
import { drawTrail } from '../../kits/sports/view/trail';
import { CHANCE_TICKS, GOAL, isGoal, type Kick, SHOT, type Shot, sweepAt } from '../chance';
import { lengthOf } from '../journey';
import { FULL_FLAIR, type State } from '../state';
import { chanceTicksOf, lensFor, type SprintStage } from './camera';

const TARGET_HEIGHT = 1.3;
const BALL_RADIUS = 0.22;
const GOLD = '#ffd23f';
const KEEPER: Strip = {
  shirt: '#ff6fb5',
  trim: '#b8327a',
  shorts: '#38324d',
  pattern: 'chevron',
  skin: '#e0a070',
  hair: '#2b1d33',
  cut: 'curls',
  gloves: '#ffffff',
};

export const goalZOf = ({ attack }: State): number => lengthOf(attack) + GOAL.distance;

export const heightOf = (shot: Shot | null): number => shot?.flight?.height ?? TARGET_HEIGHT;

function drawKeeper({ state, timeMs }: SprintStage, pen: Pen, lens: Lens, blend: number): void {
  const { shot, attack, chance } = state;
  const now = shot ? shot.ticks + blend : 0;
  const dive = easeOut(progress(now, SHOT.strikeTick + 5, 18));
  const landed = easeIn(progress(now, SHOT.arrivalTick, 16));
  const reach = shot ? clamp(shot.target - shot.keeper, -1.2, 1.2) : 0;
  const { keeper } = shot ?? sweepAt(attack, (chance ?? 0) + blend);
  const x = lerp(shot?.flight?.stance ?? keeper, keeper, dive) + 0.3 * reach * dive;
  const ready = mixPoses(POSES.crouching, POSES.spreading, pulse(timeMs, 420));
  const hips = lerp(40 + 12 * Math.abs(reach), Math.abs(reach) > 0.6 ? 12 : 38, landed);
  const pose = mixPoses(ready, { ...POSES.stretching, hips }, dive);
  const face = shot && landed > 0 ? (isGoal(shot.outcome) ? 'glum' : 'glad') : 'stern';
  const tilt = reach * dive * (0.9 + (Math.abs(reach) > 0.6 ? 0.35 : -0.9) * landed);
  lens.at(pen, { x, y: 0, z: goalZOf(state) - 0.3 }, () =>
    placed(pen, { scale: 1 / UNITS_A_METRE }, () => {
      shadow(pen, ORIGIN, 34, 8);
      drawAthlete(pen, KEEPER, pose, face, tilt);
    }),
  );
}

function drawCorners(pen: Pen, timeMs: number): void {
  const width = GOAL.halfWidth - SHOT.corner;
  for (const x of [-GOAL.halfWidth, SHOT.corner]) {
    box(
      pen,
      rect(x, -GOAL.height, width, GOAL.height),
      0,
      fade(GOLD, 0.25 + 0.15 * pulse(timeMs, 900)),
    );
    star(pen, xy(x + width / 2, 0.45 - GOAL.height), 0.26, GOLD);
  }
}

export function drawGoalmouth(stage: SprintStage, pen: Pen, lens: Lens, blend: number): void {
  const { state, timeMs } = stage;
  const { chance, shot } = state;
  const z = goalZOf(state);
  const age = shot && isGoal(shot.outcome) ? progress(shot.ticks + blend, SHOT.arrivalTick, 60) : 0;
  const isAiming = chance !== null && !shot;
  drawNet(pen, lens, z, timeMs, shot ? { at: xy(shot.target, heightOf(shot)), age } : undefined);
  if (isAiming) lens.at(pen, { x: 0, y: 0, z }, () => drawCorners(pen, timeMs));
  drawPosts(pen, lens, z);
  drawKeeper(stage, pen, lens, blend);
}

/** It sweeps across the goal by itself, unless a swipe is placing it. */
export function drawSights({ state, size }: SprintStage, pen: Pen, kick: Kick | 'sweeping'): void {
  const { attack, chance, shot, x, z } = state;
  if (chance === null || shot) return;
  const spot =
    kick === 'sweeping'
      ? xy(sweepAt(attack, chance).target, TARGET_HEIGHT)
      : xy(kick.aim / 100, kick.height / 100);
  lensFor(size, x, z, chance).at(pen, { ...spot, z: goalZOf(state) }, () => {
    disc(pen, ORIGIN, 0.48, { fill: '#ffffff70', stroke: '#1b1640', width: 0.19 });
    drawDial(pen, ORIGIN, 0.48, 1 - chance / CHANCE_TICKS, GOLD, 0.12);
    disc(pen, ORIGIN, 0.14, '#ff3d5a');
  });
}

/** `blend` may be negative, for where the ball was a little earlier in its flight. */
function ballOf(state: State, runner: Point, blend: number): Point {
  const { shot } = state;
  const dribbling = 1 - progress(chanceTicksOf(state, blend), 0, 14);
  const atFeet = {
    x: runner.x + 0.15 + 0.35 * dribbling,
    y: BALL_RADIUS + runner.y * 1.15,
    z: runner.z + 0.15 + 0.9 * dribbling * Math.abs(Math.sin(runner.z / 1.6)),
  };
  if (!shot) return atFeet;
  const flown = progress(shot.ticks + blend, SHOT.strikeTick, SHOT.arrivalTick - SHOT.strikeTick);
  const after = progress(shot.ticks + blend, SHOT.arrivalTick, 30);
  const spot = between(atFeet, { x: shot.target, y: heightOf(shot), z: goalZOf(state) }, flown);
  const onward = { saved: -4, wide: 9, goal: GOAL.depth, corner: GOAL.depth }[shot.outcome];
  return {
    x: spot.x + (shot.flight?.swerve ?? 0.2 * shot.target) * thereAndBack(flown),
    y: lerp(spot.y + 0.6 * thereAndBack(flown), BALL_RADIUS, easeIn(after)),
    z: spot.z + onward * easeOut(after),
  };
}

export function drawBall(
  { state }: SprintStage,
  pen: Pen,
  lens: Lens,
  runner: Point,
  blend: number,
): void {
  const { shot, flair } = state;
  const ball = ballOf(state, runner, blend);
  const blazing = shot?.blazing ?? flair === FULL_FLAIR;
  lens.at(pen, { ...ball, y: 0 }, () => shadow(pen, ORIGIN, 0.3, 0.12));
  if (shot && shot.ticks > SHOT.strikeTick && shot.ticks < SHOT.arrivalTick + 6) {
    const path = range(9).map((lag) => lens.project(ballOf(state, runner, blend - 1.2 * lag)));
    drawTrail(pen, path, BALL_RADIUS * lens.scaleAt(ball.z), blazing);
  }
  lens.at(pen, ball, () => {
    if (blazing) glow(pen, ORIGIN, 0.7, '#ff7a1f', 1);
    drawFootball(pen, ORIGIN, BALL_RADIUS, ball.z, blazing ? GOLD : '#ffffff');
  });
}
