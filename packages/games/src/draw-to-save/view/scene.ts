import { poseOf } from '@playloft/engine/physics';
import { at, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import {
  disc,
  drawBackdrop,
  line,
  type Pen,
  placed,
  rect,
  star,
  text,
  xy,
} from '@playloft/engine/stage';
import { INK, outlined } from '../../kits/arcade/view/toon';
import { drawDial, drawMeter } from '../../kits/gauges/view/gauges';
import { levelAt, thingsOf } from '../levels';
import { DANGER_TICKS } from '../rules';
import { bodiesOf, PAGE, type State } from '../state';
import { inkFor, lengthOf, pinsOn, starMarks } from '../stroke';
import { RAIN_SPEED } from '../threats';
import {
  drawBee,
  drawHive,
  drawKitten,
  drawPin,
  drawRaincloud,
  drawRock,
  type Mood,
} from './doodles';
import { cameraFor, type Sketch, type SketchStage } from './sketch';
import {
  drawBooks,
  drawCrayon,
  drawDesk,
  drawPuddle,
  drawSheet,
  drawWax,
  WAXES,
} from './sketchbook';

const GAUGE = { x: 56, y: 12, width: 248, height: 16 };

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
    placed(pen, { ...pose, angle: 0.5 * Math.sin(pose.angle) }, () =>
      drawKitten(pen, coat, moodOf(state), gaze),
    );
  }
  for (const rock of bodiesOf(state, 'rock')) placed(pen, poseOf(rock, blend), () => drawRock(pen));
  for (const bee of bodiesOf(state, 'bee')) {
    const facing = xy(bee.velocity.x < 0 ? -1 : 1, 1);
    placed(pen, { ...poseOf(bee, blend), angle: 0, scale: facing }, () =>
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

/** The crayon that is left, and then the time. */
function drawGauge({ state }: SketchStage, pen: Pen, ink: number): void {
  if (state.ink > 0) {
    const centre = xy(PAGE.width / 2, 28);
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
  { points, tip, isHinted }: Sketch,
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
        drawSheet(easel, level);
        for (const { kind, place, second } of levelAt(level).things) {
          if (kind === 'book')
            drawBooks(easel, rect(place.x, place.y, second.x - place.x, second.y - place.y));
          if (kind === 'hive') placed(easel, place, () => drawHive(easel));
          if (kind === 'cloud') placed(easel, place, () => drawRaincloud(easel, second.x));
        }
      });
    },
    `page ${level}`,
  );
  camera.look(pen, () => {
    if (isHinted && state.ink === 0) line(pen, levelAt(level).answer, '#1fae6a', 4, [2, 10]);
    drawBodies(stage, pen, blend, state.ink > 0 ? bodiesOf(state, 'bee')[0] : tip);
    drawPuddle(pen, stage.timeMs);
    drawWax(pen, points, wax);
    const holding = pinsOn(state, points);
    for (const { place } of thingsOf(level, 'pin'))
      placed(pen, place, () => drawPin(pen, holding.includes(place)));
    if (tip && state.ink === 0)
      placed(pen, { ...tip, angle: -1, scale: 0.8 }, () => drawCrayon(pen, wax));
    drawGauge(stage, pen, lengthOf(points));
  });
}
