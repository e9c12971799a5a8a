/** The two scenes: the ball coming down the pitch, and then going into the field. */
import { clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  type Camera,
  createCamera,
  disc,
  drawBackdrop,
  easeOut,
  fade,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  progress,
  rectAround,
  shadow,
  type Size,
  thereAndBack,
  xy,
} from '@playloft/engine/stage';
import { placeAfter } from '../../kits/cups/flight';
import { stripAt } from '../../kits/cups/view/cast';
import { VERSUS_HEIGHT } from '../../kits/cups/view/versus';
import type { Lens } from '../../kits/perspective/view/lens';
import { drawAthlete, type Strip, UNITS_A_METRE } from '../../kits/sports/view/athlete';
import { drawSupporters } from '../../kits/sports/view/crowd';
import { type Pose, POSES, running } from '../../kits/sports/view/poses';
import { drawTrail } from '../../kits/sports/view/trail';
import { BACKLIFT_TICKS } from '../batting';
import { PITCH_LENGTH, STUMPS } from '../bowling';
import { AIR_TICKS, ballAfter, CENTRE, headingOf, ROPE } from '../field';
import { inningsOf, RUN_UP_TICKS } from '../rules';
import type { Delivery, Hit } from '../state';
import { bowlerPose, drawBatter, drawCricketBall, drawUmpire } from './cricketers';
import {
  type CricketStage,
  drawBowl,
  drawGround,
  drawOval,
  drawStumps,
  groundOf,
  lensFor,
  SHIRTS,
  standOf,
} from './ground';

const STATURE = 1 / UNITS_A_METRE;
const SWING_TICKS = 11;

function drawFigure(pen: Pen, strip: Strip, pose: Pose, scale: number): void {
  shadow(pen, xy(8 * scale, 0), 30 * scale, 10 * scale, 0.4);
  placed(pen, { scale }, () => drawAthlete(pen, strip, pose, 'stern'));
}

function drawDelivery(
  pen: Pen,
  lens: Lens,
  { ball, ticks, dueTicks, spot }: Delivery,
  blend: number,
): void {
  const now = placeAfter(ball, ball.z > STUMPS.z ? blend - 1 : 0);
  const scale = lens.scaleAt(now.z);
  const crease = lens.project({ x: 0, y: 0, z: 0.2 });
  oval(pen, lens.project({ x: spot.x, y: 0, z: spot.y }), 13, 6, {
    fill: '#ffffff50',
    stroke: '#ffffff',
    width: 1.5,
  });
  const closing = clamp((dueTicks - BACKLIFT_TICKS - ticks) / 30, 0, 1);
  oval(pen, crease, 34 + 70 * closing, 14 + 30 * closing, {
    stroke: fade('#fff27a', 1 - closing),
    width: 3,
  });
  oval(pen, crease, 34, 14, { stroke: '#ffffffb0', width: 1.5 });
  oval(pen, lens.project({ ...now, y: 0 }), 0.09 * scale, 0.04 * scale, '#0a041860');
  drawTrail(
    pen,
    range(4).map((back) => lens.project(placeAfter({ ...ball, ...now }, -0.7 * back))),
    0.08 * scale,
    false,
  );
  drawCricketBall(pen, lens.project(now), 1.5 + 0.075 * scale);
}

export function drawPitch(stage: CricketStage, pen: Pen, blend: number): void {
  const { state, size } = stage;
  const { step, stepTicks, delivery, isBatting, level } = state;
  const lens = lensFor(size);
  const [batting, bowling] = [stripAt(state, isBatting ? 0 : 1), stripAt(state, isBatting ? 1 : 0)];
  const isBowled = step === 'called' && !state.hit && inningsOf(state).balls.at(-1) === -1;
  drawBackdrop(stage, pen, (picture, area) => drawGround(picture, area, lens, level), 'pitch');
  drawSupporters(stage, pen, standOf(lens, size.width), {
    shirts: SHIRTS,
    haze: groundOf(level).stand,
    roar: 0.15,
  });
  for (const { x, y } of state.fielders
    .filter((fielder) => fielder.y > 8)
    .toSorted((a, b) => b.y - a.y))
    lens.at(pen, { x: x / 4 + 1.6 * Math.sign(x), y: 0, z: 4 + y / 2 }, () =>
      drawFigure(pen, bowling, POSES.crouching, STATURE * 0.8),
    );
  lens.at(pen, { x: 0.45, y: 0, z: PITCH_LENGTH + 6 }, () =>
    placed(pen, { scale: 0.9 * STATURE }, () =>
      drawUmpire(pen, isBowled ? POSES.stretching : POSES.standing),
    ),
  );
  lens.at(pen, { x: 1.5, y: 0, z: PITCH_LENGTH }, () =>
    placed(pen, { scale: 0.85 * STATURE }, () => drawBatter(pen, batting, 0, 'stern')),
  );
  lens.at(pen, { x: 0, y: 0, z: PITCH_LENGTH + 1 }, () => drawStumps(pen, 0));
  const runIn =
    step === 'run-up' ? stepTicks / RUN_UP_TICKS : Number(step !== 'ready' && step !== 'aiming');
  lens.at(pen, { x: -0.75, y: 0, z: PITCH_LENGTH + 12 * (1 - runIn) }, () =>
    drawFigure(pen, bowling, bowlerPose(state), STATURE),
  );
  if (step === 'delivery') drawDelivery(pen, lens, delivery, blend);
  const isSwung = delivery.swungAt !== null && step !== 'aiming';
  const since =
    delivery.ticks + blend - (delivery.swungAt ?? 0) + (step === 'delivery' ? 0 : stepTicks);
  lens.at(pen, { x: -1, y: 0, z: 0 }, () => {
    shadow(pen, xy(0.15, 0), 0.6, 0.2, 0.4);
    placed(pen, { scale: STATURE * 0.9 }, () =>
      drawBatter(pen, batting, isSwung ? easeOut(progress(since, 0, SWING_TICKS)) : 0, 'away'),
    );
  });
  lens.at(pen, { x: 0, y: 0, z: STUMPS.z }, () =>
    drawStumps(pen, isBowled ? easeOut(progress(stepTicks, 0, 14)) : 0),
  );
}

function above({ x, y }: Vec): Vec {
  return xy(x, -y);
}

export function fieldCamera({ width, height }: Size): Camera {
  const zoom = Math.min(width, height - VERSUS_HEIGHT) / (2 * ROPE + 8);
  return createCamera({
    focus: above(CENTRE),
    at: xy(width / 2, (height + VERSUS_HEIGHT) / 2),
    zoom,
  });
}

export function drawField(stage: CricketStage, pen: Pen, hit: Hit, blend: number): void {
  const { state, size } = stage;
  const camera = fieldCamera(size);
  const ticks = state.step === 'fielding' ? state.stepTicks + blend : hit.ticks;
  const liftAt = (tick: number): number =>
    0.3 * hit.carry * thereAndBack(Math.min(1, tick / AIR_TICKS));
  const placeAt = (tick: number): Vec =>
    camera.toStage(vec.add(above(ballAfter(hit, tick)), xy(0, -liftAt(tick))));
  drawBackdrop(
    stage,
    pen,
    (picture, area) => drawBowl(picture, area, camera, state.level),
    'field',
  );
  state.fielders.forEach((home, one) => {
    const way = vec.subtract(ballAfter(hit, hit.ticks), home);
    const run =
      one === hit.fielder
        ? Math.min(hit.runs > 3 ? 8 : Infinity, vec.length(way)) * (ticks / hit.ticks)
        : 0;
    const spot = camera.toStage(above(vec.add(home, vec.scale(vec.normalize(way), run))));
    placed(pen, spot, () =>
      drawFigure(
        pen,
        stripAt(state, state.isBatting ? 1 : 0),
        run > 0 && ticks < hit.ticks ? running(ticks / 3) : POSES.standing,
        0.3,
      ),
    );
  });
  const shuttle =
    thereAndBack(((Math.min(3, Math.max(1, hit.runs)) * ticks) / hit.ticks / 2) % 1) *
    Number(hit.runs > 0);
  placed(pen, camera.toStage(xy(0, -PITCH_LENGTH * shuttle)), () =>
    drawFigure(pen, stripAt(state, state.isBatting ? 0 : 1), running(ticks / 3), 0.32),
  );
  disc(pen, camera.toStage(above(ballAfter(hit, ticks))), 3.5, '#0a041860');
  drawTrail(
    pen,
    range(8).map((back) => placeAt(Math.max(0, ticks - 3 * back))),
    5,
    hit.runs === 6,
  );
  drawCricketBall(pen, placeAt(ticks), 4 + liftAt(ticks) / 6);
}

/** Where the fielders are, and where she is aiming. */
export function drawMap(stage: CricketStage, pen: Pen, bearing: number | undefined): void {
  const { state, size } = stage;
  placed(pen, { x: size.width - 60, y: size.height - 52, scale: 0.85 }, () => {
    stage.cached(pen, 'map', rectAround(ORIGIN, 150), (map) => drawOval(map, state.level));
    if (bearing !== undefined)
      line(pen, [ORIGIN, above(vec.scale(headingOf(bearing), 50))], '#fff27a', 3, [5, 5]);
    state.fielders.forEach((home, one) =>
      disc(pen, stage.tweens.point(`fielder ${one}`, above(home), { durationMs: 500 }), 4.6, {
        fill: '#17113a',
        stroke: '#ffffff',
        width: 1.8,
      }),
    );
  });
}
