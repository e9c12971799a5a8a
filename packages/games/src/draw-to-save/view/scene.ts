import { poseOf } from '@playloft/engine/physics';
import { at, PI, range, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import {
  type Camera,
  disc,
  drawBackdrop,
  formatScore,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  rect,
  shape,
  star,
  text,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { partOf } from '../../kits/arcade/relay';
import { inShape } from '../../kits/arcade/view/breadth';
import { areaOnStage } from '../../kits/arcade/view/framing';
import { drawLayers } from '../../kits/arcade/view/layers';
import { drawCurtain, drawParts } from '../../kits/arcade/view/parts';
import { drawLives } from '../../kits/arcade/view/tally';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { countSign, drawWings, heartsSign, meterSign } from '../../kits/arcade/view/wings';
import { drawDial, drawMeter } from '../../kits/gauges/view/gauges';
import { pageOf, thingsOf } from '../levels';
import { t } from '../messages';
import { DANGER_TICKS } from '../rules';
import { bodiesOf, PAGE, type State } from '../state';
import { inkFor, lengthOf, pinsOn, starMarks } from '../stroke';
import { DRAUGHT, inkLevelOf, RAIN_SPEED } from '../threats';
import {
  BALL,
  BALLOON,
  drawBee,
  drawButter,
  drawFan,
  drawHive,
  drawKitten,
  drawPin,
  drawRaincloud,
  drawRock,
  type Mood,
} from './doodles';
import { cameraFor, headOf, MARGIN, type Sketch, type SketchStage } from './sketch';
import {
  drawBooks,
  drawClutter,
  drawCrayon,
  drawDesk,
  drawPuddle,
  drawSheet,
  drawWax,
  WAXES,
} from './sketchbook';

const GAUGE = { x: -124, y: 12, width: 248, height: 16 };

function moodOf({ harm: how, ticks }: State): Mood {
  if (how) return 'hurt';
  return ticks >= DANGER_TICKS ? 'glad' : 'worried';
}

function drawBodies(
  { state, timeMs }: SketchStage,
  pen: Pen,
  blend: number,
  watched: Vec | undefined,
): void {
  for (const body of bodiesOf(state, 'line')) {
    const points = [
      at(at(body.parts, 0).corners, 0),
      ...body.parts.map(({ corners }) => at(corners, corners.length - 1)),
    ];
    placed(pen, poseOf(body, blend), () => drawWax(pen, points, WAXES[state.crayon] ?? INK));
  }
  for (const [coat, kitten] of bodiesOf(state, 'kitten').entries()) {
    const gaze = watched ? vec.normalize(vec.subtract(watched, kitten)) : xy(0, -1);
    const pose = poseOf(kitten, blend);
    if (kitten.weight < 0) inShape(pen, xy(pose.x, pose.y), () => drawLayers(pen, BALLOON));
    inShape(pen, { ...pose, angle: 0.5 * Math.sin(pose.angle) }, () =>
      drawKitten(pen, coat, moodOf(state), gaze),
    );
  }
  for (const rock of bodiesOf(state, 'rock')) placed(pen, poseOf(rock, blend), () => drawRock(pen));
  for (const ball of bodiesOf(state, 'ball'))
    inShape(pen, poseOf(ball, blend), () => drawLayers(pen, BALL));
  for (const bee of bodiesOf(state, 'bee')) {
    const facing = xy(bee.velocity.x < 0 ? -1 : 1, 1);
    inShape(pen, { ...poseOf(bee, blend), angle: 0, scale: facing }, () =>
      drawBee(pen, 1.5 * Math.sin(timeMs / 30)),
    );
  }
  for (const drop of state.drops)
    line(
      pen,
      [drop, vec.subtract(drop, vec.scale(xy(drop.drift, RAIN_SPEED), 0.025))],
      '#3f8fe8',
      3,
    );
}

/** The draughts, and before the line is drawn, where a ball will fly and the ink will rise to. */
function drawForecast({ state, timeMs }: SketchStage, pen: Pen): void {
  for (const { place, second } of thingsOf(state, 'fan')) {
    placed(pen, { ...place, scale: xy(second.x, 1) }, () => {
      for (const gust of range(6)) {
        const share = (timeMs / 1100 + gust * 0.38) % 1;
        const y = DRAUGHT.halfHeight * 0.6 * ((gust % 3) - 1);
        placed(pen, { x: 30 + 270 * share, y, opacity: thereAndBack(share) }, () =>
          shape(pen, 'M-20 0H12q9-1 7-8q-5-5-9 1', { stroke: '#3fa8d8', width: 2.2 }),
        );
      }
      drawFan(pen, timeMs / 90);
    });
  }
  for (const { place } of thingsOf(state, 'flood'))
    line(pen, [xy(0, place.y - 9), xy(PAGE.width, place.y - 9)], '#4a45a8', 3, [2, 9]);
  for (const { place, second } of state.ink > 0 ? [] : thingsOf(state, 'ball')) {
    placed(pen, { ...place, angle: second.x ? vec.angleOf(second) : PI / 2 }, () =>
      shape(pen, 'M24 0H56M46-8L56 0L46 8', { stroke: '#e0452f', width: 3 }),
    );
  }
}

function drawStanding(stage: SketchStage, pen: Pen, camera: Camera, ink: number): void {
  const { state } = stage;
  const { relay } = state;
  const spare = Math.max(0, 1 - (state.ink || ink) / inkFor(state));
  const kittens = formatScore(bodiesOf(state, 'kitten').length);
  const left = [
    countSign(pen, t('Kittens'), kittens, () =>
      placed(pen, { scale: 0.6 }, () => drawKitten(pen, 0, 'glad')),
    ),
  ];
  const right = [meterSign(pen, t('Crayon'), spare, WAXES[state.crayon] ?? INK)];
  if (relay) left.push({ title: t('Pages'), draw: () => drawParts(pen, ORIGIN, relay) });
  if (relay?.mostSpares)
    right.push(heartsSign(pen, t('Spare tries'), relay.spares, relay.mostSpares));
  const field = areaOnStage(camera, inset(wholeOf(PAGE), -MARGIN - 8));
  if (drawWings(stage, pen, { field, color: '#3fb5a0', left, right }) || !relay) return;
  drawParts(pen, xy(62, 50), relay);
  if (relay.mostSpares > 0)
    drawLives(pen, xy(stage.size.width - 50, 50), relay.spares, relay.mostSpares);
}

/** The crayon that is left, and then the time. */
function drawGauge({ state }: SketchStage, pen: Pen, ink: number): void {
  if (state.ink > 0) {
    const centre = xy(0, 28);
    disc(pen, centre, 22, outlined('#ffffff', 2));
    drawDial(pen, centre, 17, 1 - state.ticks / DANGER_TICKS, '#2fd085', 5);
    return text(pen, String(Math.ceil((DANGER_TICKS - state.ticks) / TICKS_PER_SECOND)), centre, {
      size: 20,
      color: INK,
      weight: 700,
    });
  }
  drawMeter(pen, GAUGE, 1 - ink / inkFor(state), WAXES[state.crayon] ?? INK);
  for (const mark of [inkFor(state), ...starMarks(state)]) {
    star(
      pen,
      xy(GAUGE.x + GAUGE.width * (1 - mark / inkFor(state)), 20),
      12,
      outlined(ink <= mark ? '#ffd23f' : '#d5d2e0', 1.6),
    );
  }
}

export function drawScene(
  stage: SketchStage,
  pen: Pen,
  blend: number,
  { points, tip, hintedPart }: Sketch,
): void {
  const { state } = stage;
  const { level } = state;
  const camera = cameraFor(stage.size);
  const wax = WAXES[state.crayon] ?? INK;
  drawBackdrop(
    stage,
    pen,
    (easel, area) => {
      drawDesk(easel, area);
      camera.look(easel, () => {
        drawClutter(easel);
        drawSheet(easel, level);
        for (const { kind, place, second } of pageOf(state).things) {
          const extent = rect(place.x, place.y, second.x - place.x, second.y - place.y);
          if (kind === 'book') drawBooks(easel, extent);
          if (kind === 'butter') drawButter(easel, extent);
          if (kind === 'hive') placed(easel, place, () => drawHive(easel));
          if (kind === 'cloud') placed(easel, place, () => drawRaincloud(easel, second.x));
        }
      });
    },
    `page ${level} ${partOf(state)}`,
  );
  camera.look(pen, () => {
    drawForecast(stage, pen);
    if (hintedPart === partOf(state) && state.ink === 0)
      line(pen, pageOf(state).answer, '#1fae6a', 4, [2, 10]);
    drawBodies(stage, pen, blend, state.ink > 0 ? bodiesOf(state, 'bee')[0] : tip);
    drawPuddle(pen, inkLevelOf(state), stage.timeMs);
    drawWax(pen, points, wax);
    const holding = pinsOn(state, points);
    for (const { place } of thingsOf(state, 'pin'))
      inShape(pen, place, () => drawPin(pen, holding.includes(place)));
    if (tip && state.ink === 0)
      inShape(pen, { ...tip, angle: -1, scale: 0.8 }, () => drawCrayon(pen, wax));
    inShape(pen, xy(PAGE.width / 2, headOf(stage.size)), () =>
      drawGauge(stage, pen, lengthOf(points)),
    );
  });
  drawCurtain(stage, pen, '#fffaf0');
  drawStanding(stage, pen, camera, lengthOf(points));
}
