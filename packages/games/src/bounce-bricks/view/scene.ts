import { at, DEGREE, PI, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  drawBackdrop,
  easeBack,
  fade,
  formatScore,
  ORIGIN,
  oval,
  type Pen,
  placed,
  progress,
  pulse,
  rect,
  rectAround,
  text,
  xy,
} from '@playloft/engine/stage';
import { inShape } from '../../kits/arcade/view/breadth';
import { areaOnStage } from '../../kits/arcade/view/framing';
import { drawCloud, sightOf } from '../../kits/arcade/view/scenery';
import { drawTally } from '../../kits/arcade/view/tally';
import { INK } from '../../kits/arcade/view/toon';
import { countSign, drawWings } from '../../kits/arcade/view/wings';
import { heatOf } from '../fire';
import { t } from '../messages';
import { isSpraying, stridesOf } from '../rules';
import { CELL, GRID, isImp, STREET, WIDTH } from '../state';
import { dropFrom, glide, STRIDE } from '../water';
import { drawElephant } from './elephant';
import { drawHouse, WALLS } from './house';
import { drawDrop, drawFitting, drawImp, shadeOf } from './imps';
import { cameraFor, type HouseStage, spotOf } from './layout';

const SPRITE = rectAround(ORIGIN, 60);
const SIGHT_STRIDES = 62;

/** When each cell was last splashed. */
export type Splashes = Map<number, number>;

function drawCells(stage: HouseStage, pen: Pen, splashes: Splashes): void {
  const { state, timeMs, tweens } = stage;
  state.cells.forEach((thing, cell) => {
    if (!thing) return;
    const { x, y } = spotOf(cell);
    const spot = xy(
      tweens.value(`across ${thing.id}`, x, { durationMs: 260 }),
      tweens.value(`thing ${thing.id}`, y, { from: y - CELL, durationMs: 260, easing: easeBack }),
    );
    if (!isImp(thing)) {
      const angle = thing.kind === 'fan' ? timeMs / 200 : 0;
      return inShape(pen, { ...spot, angle }, () =>
        stage.cached(pen, thing.kind, SPRITE, (sprite) => drawFitting(sprite, thing.kind)),
      );
    }
    const shade = shadeOf(thing.heat, heatOf(state.turn));
    const flinch = 0.14 * (1 - progress(timeMs, splashes.get(cell) ?? -200, 140));
    placed(
      pen,
      {
        ...spot,
        scale: xy(1 - flinch, 0.97 + 0.05 * pulse(timeMs + 130 * thing.id, 620) - flinch),
      },
      () =>
        stage.cached(pen, `${thing.kind} ${shade}`, SPRITE, (sprite) =>
          drawImp(sprite, thing.kind, shade),
        ),
    );
    inShape(pen, spot, () =>
      text(pen, String(thing.heat), xy(0, 8), {
        size: 17,
        weight: 700,
        outline: INK,
        maxWidth: 34,
      }),
    );
  });
}

function drawSight({ state }: HouseStage, pen: Pen, angle: number): void {
  const drop = dropFrom(state.x, angle);
  for (let stride = 1; stride < SIGHT_STRIDES && drop.y < STREET; stride += 1) {
    glide(state.cells, drop, () => undefined);
    if (stride % 2 === 0) disc(pen, drop, 3.2 - stride / 36, '#bff0ff');
  }
}

export function drawScene(
  stage: HouseStage,
  pen: Pen,
  aim: number,
  splashes: Splashes,
  blend: number,
): void {
  const { state, size, timeMs, tweens } = stage;
  const camera = cameraFor(size);
  const wall = at(WALLS, Math.floor(state.turn / 12) % WALLS.length);
  drawBackdrop(
    stage,
    pen,
    (picture, area) => camera.look(picture, () => drawHouse(picture, sightOf(camera, area), wall)),
    wall,
  );
  camera.look(pen, () => {
    const brink = rect(0, STREET - CELL, WIDTH, CELL);
    if (state.cells.slice(-2 * GRID.columns).some(isImp))
      box(
        pen,
        brink,
        0,
        downward(pen, brink, ['#ff3a2a00', fade('#ff3a2a', 0.4 + 0.3 * pulse(timeMs, 900))]),
      );
    drawCells(stage, pen, splashes);
    if (!isSpraying(state) && !state.isLost) drawSight(stage, pen, aim);
    const lag = stridesOf(state) === 1 ? (1 - blend) * STRIDE : 0;
    for (const { x, y, way } of state.drops)
      placed(pen, { x: x - way.x * lag, y: y - way.y * lag, angle: Math.atan2(way.y, way.x) }, () =>
        stage.cached(pen, 'drop', rectAround(ORIGIN, 26, 14), drawDrop),
      );
    if (state.nextX !== null) oval(pen, xy(state.nextX, STREET + 8), 16, 5, '#6fd6ffc0');
    const nozzle = camera.toStage(vec.fromAngle((aim / 10) * DEGREE - PI / 2));
    const trunk = vec.angleOf(vec.subtract(nozzle, camera.toStage(ORIGIN))) + PI / 2;
    const x = tweens.value('elephant', state.x, { durationMs: 260 });
    inShape(pen, { x, y: STREET }, () =>
      drawElephant(pen, state.elephant, trunk, pulse(timeMs, state.unsent > 0 ? 340 : 1800)),
    );
  });
  drawGauges(stage, pen);
}

function drawGauges(stage: HouseStage, pen: Pen): void {
  const { state, size } = stage;
  const tank = formatScore(isSpraying(state) ? state.unsent : state.tank);
  const rains = formatScore(state.reprieves);
  const drop = (): void => placed(pen, { angle: PI / 2, scale: 1.7, y: 4 }, () => drawDrop(pen));
  const cloud = (): void => drawCloud(pen, { scale: 0.45, y: 3 });
  const isHung = drawWings(stage, pen, {
    field: areaOnStage(cameraFor(size), rect(0, 0, WIDTH, STREET)),
    color: '#d8403a',
    left: [countSign(pen, t('Drops'), tank, drop)],
    right: [countSign(pen, t('Rain'), rains, cloud)],
  });
  if (isHung) return;
  drawTally(pen, xy(52, 22), tank, drop);
  if (state.reprieves > 0) drawTally(pen, xy(size.width - 52, 22), rains, cloud);
}
