import { at, range, vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  downward,
  easeOut,
  formatScore,
  glow,
  inset,
  ORIGIN,
  type Pen,
  placed,
  type Placement,
  progress,
  pulse,
  type Rect,
  rect,
  rectAround,
  shadow,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawTree, sightOf } from '../../kits/arcade/view/scenery';
import { drawLives, drawTally } from '../../kits/arcade/view/tally';
import { districtOf } from '../country';
import { depthOf, isWater, placeOfMover } from '../lanes';
import { DAZED_TICKS, HOP_TICKS, livesOf } from '../rules';
import { EDGE, type Lane, type Surface } from '../state';
import { drawLane, drawSignal, LANDS, STRIP } from './ground';
import { drawBall, drawFox, drawHoglet, drawMother } from './hedgehog';
import { COLUMN, type RoadStage, ROW, spotOf } from './layout';
import { drawMover, PAINTS } from './movers';

const FIGURE = rect(-34, -52, 68, 60);
const WARNING_COLUMNS = 42;

function drawGround(stage: RoadStage, pen: Pen, row: number): void {
  const { lanes } = stage.state;
  const surfaceOf = (one: number): Surface => lanes[one]?.surface ?? 'grass';
  const look = [
    surfaceOf(row),
    districtOf(row),
    row % 2 !== 0,
    surfaceOf(row + 1) !== surfaceOf(row) &&
      surfaceOf(row + 1) !== 'lilies' &&
      surfaceOf(row) !== 'lilies',
  ] as const;
  stage.cached(pen, look.join(), STRIP, (picture) => drawLane(picture, ...look));
}

function drawMovers(stage: RoadStage, pen: Pen, lane: Lane, row: number, ticks: number): void {
  lane.movers.forEach((mover, index) => {
    const { kind, length } = mover;
    const x = placeOfMover(lane, mover, ticks);
    if (Math.abs(x) - length / 2 > 12) return;
    const depth = depthOf(lane, mover, ticks);
    const paint = isWater(lane) || kind === 'train' ? 0 : (row + index) % PAINTS.length;
    const y = isWater(lane)
      ? 1.2 * Math.sin(ticks / 22 + index) + 5 * depth
      : -pulse(ticks + 7 * index, 22);
    placed(
      pen,
      {
        x: x * COLUMN,
        y,
        scale: xy(lane.speed < 0 ? -1 : 1, 1 - 0.3 * depth),
        opacity: 1 - 0.88 * depth,
      },
      () =>
        stage.cached(
          pen,
          `${kind} ${length} ${paint}`,
          rectAround(xy(0, -6), length * COLUMN + 40, 64),
          (sprite) => drawMover(sprite, kind, length, at(PAINTS, paint)),
        ),
    );
  });
  const [train] = lane.movers;
  if (train?.kind !== 'train') return;
  const away = -Math.sign(lane.speed) * placeOfMover(lane, train, ticks);
  const isRed = away < WARNING_COLUMNS && away > -8;
  if (isRed) box(pen, STRIP, 0, '#ff304030');
  placed(pen, { x: -1.5 * COLUMN }, () => drawSignal(pen, isRed, ticks % 44 < 22));
}

function drawTrees(stage: RoadStage, pen: Pen, row: number): void {
  const lane = stage.state.lanes[row];
  if (lane && lane.movers.length > 0) return;
  const district = districtOf(row);
  const { leaves, tree } = at(LANDS, district);
  const beyond = range(7).flatMap((step) =>
    (step + row) % 3 === 0 && step > 0 ? [] : [EDGE + 1 + step, -EDGE - 1 - step],
  );
  const behind =
    row === -1
      ? range(2 * EDGE + 1)
          .map((column) => column - EDGE)
          .filter((column) => Math.abs(column) > 1)
      : [];
  for (const column of [...(lane?.trees ?? []), ...beyond, ...behind])
    placed(pen, { x: column * COLUMN, y: 15 }, () =>
      stage.cached(pen, `tree ${district}`, rect(-26, -64, 52, 72), (sprite) =>
        drawTree(sprite, { scale: 0.7 }, leaves, tree),
      ),
    );
}

function stampHoglet(stage: RoadStage, pen: Pen, placement: Placement): void {
  placed(pen, placement, () =>
    stage.cached(pen, 'hoglet', FIGURE, (sprite) => {
      shadow(sprite, ORIGIN, 15, 4.5, 0.35);
      drawHoglet(sprite, stage.state.mother);
    }),
  );
}

function drawBrood(stage: RoadStage, pen: Pen, facing: number): void {
  const { state, tweens, timeMs } = stage;
  for (const [index, place] of [...state.brood.entries()].toReversed()) {
    const { x, y } = vec.add(spotOf(place), xy((index % 2 ? 1 : -1) * (12 + 2 * index), 15));
    const spot = xy(
      tweens.chase(`hoglet x ${index}`, x, 36),
      tweens.chase(`hoglet y ${index}`, y, 36),
    );
    stampHoglet(stage, pen, {
      x: spot.x,
      y: spot.y - 3 * pulse(timeMs + 90 * index, 340),
      scale: xy(facing, 1),
    });
  }
}

function drawHero(stage: RoadStage, pen: Pen, blend: number): void {
  const { from, place, airborne, dazed, mishap, mother, isStill } = stage.state;
  const share = Math.min(1, (airborne + blend) / HOP_TICKS);
  const spot = vec.add(vec.mix(spotOf(from), spotOf(place), share), xy(0, 11));
  const facing = place.x < from.x - 0.5 && !isWater(at(stage.state.lanes, place.row)) ? -1 : 1;
  drawBrood(stage, pen, facing);
  if (mishap && !isStill) {
    const gone = 1 - dazed / DAZED_TICKS;
    const lift = mishap === 'water' ? -10 * gone : 70 * thereAndBack(gone);
    const scale = mishap === 'water' ? 1 - 0.9 * easeOut(gone) : 1;
    return placed(pen, { x: spot.x, y: spot.y - 19 - lift, angle: 12 * gone, scale }, () =>
      placed(pen, { y: 19 }, () => drawBall(pen, mother)),
    );
  }
  const stretch =
    share < 1
      ? 0.16 * thereAndBack(share)
      : 0.03 * pulse(stage.timeMs, 1200) - 0.2 * thereAndBack(progress(airborne, HOP_TICKS, 6));
  shadow(pen, spot, 23, 7, 0.4);
  placed(
    pen,
    {
      x: spot.x,
      y: spot.y - 16 * thereAndBack(share),
      scale: xy(facing * (1 - stretch), 1 + stretch),
    },
    () => stage.cached(pen, 'mother', FIGURE, (sprite) => drawMother(sprite, mother)),
  );
}

function drawDusk(stage: RoadStage, pen: Pen, sight: Rect): void {
  const { state, tweens } = stage;
  for (const side of [-1, 1])
    box(
      pen,
      {
        ...sight,
        x: side > 0 ? (EDGE + 0.6) * COLUMN : sight.x,
        width: sight.width / 2 - (EDGE + 0.6) * COLUMN,
      },
      0,
      '#1a123040',
    );
  const y = -state.fox * ROW;
  const gloom = { ...sight, y: y - 10, height: 9 * ROW };
  box(pen, gloom, 0, downward(pen, gloom, ['#2a104000', [0.12, '#2a1040b0'], '#2a1040d0']));
  placed(pen, { x: tweens.chase('fox', state.place.x * COLUMN, 300), y: y + 34 }, () =>
    stage.cached(pen, 'fox', rectAround(ORIGIN, 100), drawFox),
  );
}

export function drawScene(stage: RoadStage, pen: Pen, camera: Camera, blend: number): void {
  const { state, size, timeMs } = stage;
  const sight = sightOf(camera, inset(wholeOf(size), -12));
  const top = Math.ceil(-sight.y / ROW);
  const rows = range(Math.ceil(sight.height / ROW) + 3).map((step) => top - step);
  const ticks = state.ticks - (state.isStill ? 0 : 1 - blend);
  camera.look(pen, () => {
    for (const row of rows) placed(pen, { y: -row * ROW }, () => drawGround(stage, pen, row));
    for (const row of rows) {
      const lane = state.lanes[row];
      placed(pen, { y: -row * ROW }, () => {
        if (lane) drawMovers(stage, pen, lane, row, ticks);
        drawTrees(stage, pen, row);
        if (typeof lane?.hoglet !== 'number') return;
        glow(pen, xy(lane.hoglet * COLUMN, 0), 28, '#ffffff', 0.8);
        stampHoglet(stage, pen, { x: lane.hoglet * COLUMN, y: 11 - 5 * pulse(timeMs, 520) });
      });
    }
    drawHero(stage, pen, blend);
    drawDusk(stage, pen, sight);
  });
  drawLives(pen, xy(62, 22), state.lives, livesOf(state.mother));
  drawTally(pen, xy(size.width - 52, 22), formatScore(state.rescued), () =>
    placed(pen, { y: 14, scale: 1.2 }, () => drawHoglet(pen, state.mother)),
  );
}
