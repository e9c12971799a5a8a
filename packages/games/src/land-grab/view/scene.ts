import { at, clamp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  contains,
  createCamera,
  darken,
  easeBack,
  type Frame,
  glow,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  progress,
  pulse,
  type Rect,
  rect,
  rectAround,
  shadow,
  type Stage,
  type StageSize,
  text,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { sightOf } from '../../kits/arcade/view/scenery';
import { INK } from '../../kits/arcade/view/toon';
import { drawDial } from '../../kits/gauges/view/gauges';
import { beside, BLOCKED, CELLS, OFFSETS, RIPE_TICKS, SIDE, WAYS } from '../field';
import { MOST_FUEL } from '../land';
import { groundAt } from '../levels';
import { NAMES } from '../meta';
import { HOP_TICKS } from '../pests';
import { isSpeeding, type Move } from '../rules';
import type { Farmer, State } from '../state';
import { CELL, drawCanopy, drawCrow, drawPlot, drawRabbit, drawSack } from './crops';
import { COLORS, drawHead, drawTractor } from './farmers';
import { drawGround, seasonOf, spotOf } from './ground';

export type FarmStage = Stage<State, Move>;

const ZOOM = 0.84;
const SPRITE = rectAround(ORIGIN, 76);
/** The ground is painted once, in three by three sheets. */
const SHEET = (SIDE * CELL) / 3;
const SPRING_TICKS = 14;

export function whereIs({ from, to, stride }: Farmer): Vec {
  return vec.mix(spotOf(from), spotOf(to), Math.min(1, stride));
}

/** It shows nothing beyond the woods, unless the stage is wider than the farm. */
export function cameraFor(size: StageSize, focus: Vec): Camera {
  const within = (place: number, extent: number): number => {
    const margin = Math.min(extent / 2 / ZOOM - CELL, (SIDE * CELL) / 2);
    return clamp(place, margin - CELL / 2, (SIDE - 0.5) * CELL - margin);
  };
  return createCamera({
    focus: xy(within(focus.x, size.width), within(focus.y, size.height - 60)),
    at: centreOf(wholeOf(size)),
    zoom: ZOOM,
  });
}

/** Trees go on beyond the farm, as far as can be seen. */
function drawWoods(stage: FarmStage, pen: Pen, sight: Rect): void {
  const farm = rect(0, 0, (SIDE - 1) * CELL, (SIDE - 1) * CELL);
  const [leaves] = seasonOf(stage.state.level).leaves;
  for (let y = Math.floor(sight.y / CELL) * CELL; y < sight.y + sight.height; y += CELL) {
    for (let x = Math.floor(sight.x / CELL) * CELL; x < sight.x + sight.width; x += CELL) {
      if (!contains(farm, xy(x, y)))
        placed(pen, xy(x + 6 * Math.sin(y), y + 5 * Math.sin(x)), () =>
          stage.cached(pen, 'tree', SPRITE, (own) => drawCanopy(own, darken(leaves, 0.15))),
        );
    }
  }
}

function drawLand(stage: FarmStage, pen: Pen, sight: Rect): void {
  const { level, owners, sownAt, clock, farmers } = stage.state;
  drawWoods(stage, pen, sight);
  for (const sheet of range(9)) {
    const area = inset(
      rect((sheet % 3) * SHEET - CELL / 2, Math.floor(sheet / 3) * SHEET - CELL / 2, SHEET, SHEET),
      -1,
    );
    if (contains(inset(sight, -SHEET / 2), centreOf(area)))
      stage.cached(pen, `ground ${sheet}`, area, (own) =>
        drawGround(own, level, centreOf(area), SHEET / 2 + CELL),
      );
  }
  for (const cell of CELLS) {
    const name = farmers[at(owners, cell)]?.name;
    const age = clock - at(sownAt, cell);
    if (!name || age <= 0 || !contains(sight, spotOf(cell))) continue;
    const growth = age >= RIPE_TICKS ? 'ripe' : age > RIPE_TICKS / 2 ? 'leafy' : 'sprout';
    placed(pen, { ...spotOf(cell), scale: easeBack(progress(age, 0, SPRING_TICKS)) }, () =>
      stage.cached(pen, `${name} ${growth}`, rect(-17, -17, 34, 39), (own) =>
        drawPlot(own, name, growth),
      ),
    );
  }
  const isOvergrown = (cell: number): boolean =>
    groundAt(level, cell) === 'wood' &&
    WAYS.some((way) => at(owners, beside(cell, way) ?? cell) >= 0);
  for (const cell of CELLS.filter(
    (one) => owners[one] === BLOCKED && contains(sight, spotOf(one)) && isOvergrown(one),
  ))
    placed(pen, spotOf(cell), () =>
      stage.cached(pen, 'near tree', SPRITE, (own) => drawCanopy(own, seasonOf(level).leaves[0])),
    );
}

function drawFurrow(pen: Pen, farmer: Farmer, place: Vec): void {
  if (farmer.furrow.length === 0) return;
  const color = COLORS[farmer.name];
  const spots = [...farmer.furrow.map(spotOf), place];
  line(pen, spots, darken(color, 0.5), 25);
  line(pen, spots, color, 21);
  line(pen, spots, '#7a4a26', 12);
  line(pen, spots, '#ffe9b0', 4, [0.1, 11]);
}

function drawFarmer(stage: FarmStage, pen: Pen, farmer: Farmer, seat: number, place: Vec): void {
  const { name, fuel, way } = farmer;
  const [across, down] = at(OFFSETS, way);
  const angle = Math.atan2(
    stage.tweens.chase(`down ${seat}`, down, 30),
    stage.tweens.chase(`across ${seat}`, across, 30),
  );
  const chug = Math.sin(stage.timeMs / 55 + seat);
  if (isSpeeding(farmer))
    glow(pen, vec.add(place, vec.fromAngle(angle, -34)), 30 + 4 * chug, '#fff6c9', 0.9);
  if (seat === 0 && fuel > 0) drawDial(pen, place, 38, fuel / MOST_FUEL, '#ffffff', 4);
  placed(pen, { ...place, angle, scale: 1.1 }, () =>
    stage.cached(pen, `tractor ${name}`, SPRITE, (own) => drawTractor(own, name)),
  );
  placed(
    pen,
    { ...vec.add(vec.add(place, vec.fromAngle(angle, -8)), xy(0, chug * 0.7 - 7)), scale: 1.15 },
    () => stage.cached(pen, `head ${name}`, SPRITE, (own) => drawHead(own, name)),
  );
  if (seat > 0)
    text(pen, NAMES[name], vec.add(place, xy(0, -48)), {
      size: 15,
      color: '#ffffff',
      outline: INK,
    });
}

function drawPests(stage: FarmStage, pen: Pen): void {
  const { rabbits, crows, clock } = stage.state;
  rabbits.forEach(({ cell }, index) => {
    const { x, y } = stage.tweens.point(`rabbit ${index}`, spotOf(cell), { durationMs: 240 });
    placed(pen, xy(x, y - 14 * thereAndBack(progress(clock % HOP_TICKS, 0, 15))), () =>
      stage.cached(pen, 'rabbit', SPRITE, drawRabbit),
    );
  });
  for (const crow of crows) {
    const spot = vec.scale(crow, CELL);
    shadow(pen, vec.add(spot, xy(5, 10)), 26, 20, 0.45);
    placed(pen, { ...spot, angle: vec.angleOf(crow.velocity) + Math.PI / 2 }, () =>
      drawCrow(pen, 0.65 + 0.35 * pulse(stage.timeMs, 480)),
    );
  }
}

export function drawScene(stage: FarmStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { state, size, tweens, timeMs } = stage;
  const places = state.farmers.map((farmer, seat) => {
    const [before, now] = [whereIs(at(previous.farmers, seat)), whereIs(farmer)];
    return vec.distance(before, now) < CELL ? vec.mix(before, now, blend) : now;
  });
  const her = at(places, 0);
  const camera = cameraFor(size, xy(tweens.chase('x', her.x, 60), tweens.chase('y', her.y, 60)));

  box(pen, wholeOf(size), 0, darken(seasonOf(state.level).leaves[0], 0.5));
  camera.look(pen, () => {
    drawLand(stage, pen, inset(sightOf(camera, wholeOf(size)), -CELL));
    state.farmers.forEach((farmer, seat) => drawFurrow(pen, farmer, at(places, seat)));
    for (const sack of state.sacks)
      placed(pen, { ...spotOf(sack), scale: 1.1 + 0.12 * pulse(timeMs, 900) }, () =>
        stage.cached(pen, 'sack', SPRITE, drawSack),
      );
    state.farmers.forEach((farmer, seat) => {
      if (farmer.stalledTicks === 0) drawFarmer(stage, pen, farmer, seat, at(places, seat));
    });
    drawPests(stage, pen);
  });
}
