/** Draws an attack from behind the runner, furthest things first. */
import { clamp, lerp, PI, TAU } from '@playloft/engine/rules';
import {
  arc,
  box,
  chip,
  disc,
  drawBackdrop,
  easeOut,
  fade,
  type Frame,
  glow,
  inset,
  ORIGIN,
  type Pen,
  placed,
  progress,
  rect,
  shadow,
  shape,
  type Stage,
  type StageSize,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawHearts, drawMeter } from '../../kits/arcade/view/hud';
import { outlined } from '../../kits/arcade/view/toon';
import { drawFootball } from '../../kits/football/view/ball';
import { between, type Point } from '../../kits/swipe/space';
import { createLens, type Lens } from '../../kits/swipe/view/lens';
import { GOAL, isPrize, lengthOf, lungeOf, placeOf, sweepAt, type Thing } from '../attack';
import {
  CHANCE_TICKS,
  HURDLE_TICKS,
  LIVES,
  type Move,
  multiplierOf,
  SHOT,
  type State,
} from '../rules';
import {
  drawCones,
  drawFootballer,
  drawPrize,
  type Pose,
  POSES,
  running,
  type Strip,
  STRIPS,
  UNITS_A_METRE,
} from './figures';
import { drawGoal, drawPitch, drawStadium, SIGHT_METRES } from './ground';

type SprintStage = Stage<State, Move>;

const EYE = { height: 6.2, behind: 12.5 };
const HURDLE_HEIGHT = 1.15;
const TARGET_HEIGHT = 1.2;
const BALL_RADIUS = 0.24;
const FIGURE_AREA = rect(-42, -100, 84, 110);

export function lensFor({ width, height, portrait }: StageSize, x: number, z: number): Lens {
  const focalLength = portrait ? width * 2.15 : height * 1.7;
  const horizon = xy(width / 2, height * 0.88 - (focalLength * EYE.height) / EYE.behind);
  return createLens({ x: 0.55 * x, y: EYE.height, z: z - EYE.behind }, horizon, focalLength);
}

function stand(pen: Pen, lens: Lens, point: Point, paint: () => void): void {
  lens.at(pen, { ...point, y: 0 }, () => shadow(pen, xy(0.08, 0), 0.6, 0.2, 0.35));
  lens.at(pen, point, () => placed(pen, { scale: 1 / UNITS_A_METRE }, paint));
}

function drawThing(stage: SprintStage, pen: Pen, thing: Thing, runnerZ: number): void {
  const { timeMs } = stage;
  const { kind, met } = thing;
  const drawDefender = (strip: Strip, pose: Pose): void =>
    stage.cached(pen, kind, FIGURE_AREA, (sprite) => drawFootballer(sprite, strip, pose));
  const lunge = lungeOf(thing, runnerZ);
  if (kind === 'cone') return placed(pen, { angle: met ? 0.5 : 0 }, () => drawCones(pen));
  if (kind === 'star' || kind === 'boot')
    return placed(pen, { y: -30, scale: xy(0.7 + 0.3 * Math.cos(timeMs / 180 + thing.z), 1) }, () =>
      drawPrize(pen, kind === 'boot'),
    );
  if (kind === 'slider')
    return placed(pen, { x: -36, y: -8, angle: 1.1 + 0.2 * lunge, scale: 0.92 }, () =>
      drawDefender(STRIPS.slider, POSES.sliding),
    );
  placed(pen, { angle: met ? 0.5 : 0.06 * Math.sin(timeMs / 160 + thing.z) }, () =>
    drawDefender(STRIPS[kind], POSES.guarding),
  );
  if (kind !== 'marker' || lunge === 1) return;
  placed(pen, { y: -118, scale: xy(2 * (thing.lane - thing.fromLane), 2) }, () =>
    shape(pen, 'M-12-4H2V-10L15 0 2 10V4H-12z', outlined('#ffffff', 1.4)),
  );
}

function drawGoalmouth(
  pen: Pen,
  lens: Lens,
  { attack, chance, shot }: State,
  z: number,
  blend: number,
): void {
  const sweep = sweepAt(attack, (chance ?? 0) + blend);
  const dive = shot ? easeOut(progress(shot.ticks + blend, 4, SHOT.flightTicks)) : 0;
  const stretch = shot ? clamp(shot.target - shot.keeper, -1.2, 1.2) * dive : 0;
  lens.at(pen, { x: 0, y: 0, z }, () => drawGoal(pen));
  stand(
    pen,
    lens,
    { x: (shot ?? sweep).keeper + 0.1 * stretch, y: 0.3 * Math.abs(stretch), z: z - 0.3 },
    () =>
      placed(pen, { angle: 0.75 * stretch, scale: 1.1 }, () =>
        drawFootballer(pen, STRIPS.keeper, shot ? POSES.reaching : POSES.guarding),
      ),
  );
  if (chance === null || shot) return;
  lens.at(pen, { x: sweep.target, y: TARGET_HEIGHT, z }, () => {
    disc(pen, ORIGIN, 0.55, { fill: '#ffffff70', stroke: '#1b1640', width: 0.2 });
    arc(pen, ORIGIN, 0.55, [-PI / 2, TAU * (0.75 - chance / CHANCE_TICKS)], {
      stroke: '#ffd23f',
      width: 0.14,
    });
    disc(pen, ORIGIN, 0.15, '#ff3d5a');
  });
}

function ballOf({ shot, chance }: State, runner: Point, goalZ: number, blend: number): Point {
  const dribbled = {
    x: runner.x + 0.52,
    y: BALL_RADIUS + runner.y * 1.15,
    z: runner.z - 0.1 + (chance === null ? 0.4 * Math.abs(Math.sin(runner.z / 1.6)) : 0),
  };
  if (!shot) return dribbled;
  const flown = progress(shot.ticks + blend, 0, SHOT.flightTicks);
  const after = easeOut(progress(shot.ticks + blend, SHOT.flightTicks, 30));
  const spot = between(dribbled, { x: shot.target, y: TARGET_HEIGHT, z: goalZ }, flown);
  const onward = { saved: -4, wide: 9, goal: 1, corner: 1 }[shot.outcome];
  return {
    x: spot.x,
    y: lerp(spot.y + 0.7 * thereAndBack(flown), BALL_RADIUS, after),
    z: spot.z + onward * after,
  };
}

function drawRunner(
  { state, timeMs }: SprintStage,
  pen: Pen,
  lens: Lens,
  runner: Point,
  lean: number,
): void {
  const { shot, airTicks, safeTicks, booted, chance, begun } = state;
  const isCheering = shot !== null && shot.ticks > SHOT.flightTicks && state.streak > 0;
  const stride = shot
    ? 1
    : chance === null && begun
      ? Math.sin(runner.z * 1.5)
      : 0.3 * Math.sin(timeMs / 130);
  const pose = isCheering ? POSES.cheering : airTicks > 0 ? POSES.leaping : running(stride);
  stand(pen, lens, runner, () => {
    if (booted) glow(pen, xy(0, -30), 70, '#ffe45e', 0.7);
    placed(
      pen,
      { y: -3 * Math.abs(stride), angle: lean + (safeTicks / 150) * Math.sin(safeTicks / 4) },
      () => drawFootballer(pen, STRIPS.runner, pose, booted ? '#ffc21f' : undefined),
    );
  });
}

export function drawScene(stage: SprintStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { state, size, tweens } = stage;
  const from = previous.attack === state.attack ? previous : state;
  const air = state.airTicks > 0 ? (state.airTicks - blend) / HURDLE_TICKS : 0;
  const runner = {
    x: lerp(from.x, state.x, blend),
    y: HURDLE_HEIGHT * thereAndBack(air),
    z: lerp(from.z, state.z, blend),
  };
  const lens = lensFor(size, runner.x, runner.z);
  const goalZ = lengthOf(state.attack) + GOAL.distance;
  const clarityAt = (z: number): number =>
    progress(runner.z + SIGHT_METRES - z, 0, 14) * progress(z - runner.z, -3, 2.5);
  const drawThings = (things: Thing[]): void => {
    for (const thing of things.toReversed()) {
      const place = placeOf(thing, runner.z);
      if (clarityAt(place.z) === 0 || (thing.met && isPrize(thing))) continue;
      placed(pen, { opacity: clarityAt(place.z) }, () =>
        stand(pen, lens, { ...place, y: 0 }, () => drawThing(stage, pen, thing, runner.z)),
      );
    }
  };
  const ball = ballOf(state, runner, goalZ, blend);
  drawBackdrop(stage, pen, (picture, area) =>
    drawStadium(picture, area, lens.project({ x: 0, y: 0, z: runner.z + SIGHT_METRES }).y),
  );
  drawPitch(pen, lens, runner.z, goalZ);
  placed(pen, { opacity: clarityAt(goalZ) }, () => drawGoalmouth(pen, lens, state, goalZ, blend));
  drawThings(state.things.filter(({ z }) => z >= runner.z));
  lens.at(pen, { ...ball, y: 0 }, () => shadow(pen, ORIGIN, 0.3, 0.12));
  lens.at(pen, ball, () => drawFootball(pen, ORIGIN, BALL_RADIUS, ball.z));
  drawRunner(stage, pen, lens, runner, tweens.chase('lean', 1.2 * (state.x - from.x), 50));
  drawThings(state.things.filter(({ z }) => z < runner.z));

  const cut = state.shot
    ? progress(state.shot.ticks, SHOT.ticks - 12, 12)
    : 1 - progress(runner.z, 0, 3);
  if (cut > 0) box(pen, inset(wholeOf(size), -10), 0, fade('#d6f4ff', cut));
  drawHearts(pen, xy(22, 22), state.lives, LIVES);
  drawMeter(
    pen,
    rect(size.width - 150, 11, 140, 22),
    state.z / lengthOf(state.attack),
    '#ffb02e',
    `Attack ${state.attack + 1}`,
  );
  if (state.streak > 0)
    chip(pen, `×${multiplierOf(state)}`, xy(size.width - 180, 22), { size: 16, color: '#ffd23f' });
}
