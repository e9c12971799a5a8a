import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  disc,
  drawBackdrop,
  fade,
  type Frame,
  inset,
  line,
  ORIGIN,
  type Pen,
  placed,
  pulse,
  radial,
  rectAround,
  shadow,
  type Stage,
  type StageSize,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { fitField } from '../../kits/arcade/view/turned-field';
import { drawTag, roomsOf } from '../../kits/couch/view/scoreboard';
import { blastOf, FLAME_TICKS, FUSE_TICKS } from '../blasts';
import { levelAt } from '../levels';
import { t } from '../messages';
import { CELLS, centreOfCell, doomedWithin, MINE, OFFSETS, placeOf } from '../mine';
import type { Move } from '../rules';
import type { Mole, State, Tile } from '../state';
import { drawCave, drawFind, drawFloor, drawPrism, drawTile, type Seam, SEAMS } from './mine-art';
import { COLORS, drawBomb, drawMole } from './mole-art';

export type MineStage = Stage<State, Move>;

const FIELD = { width: MINE.columns, height: MINE.rows };
const CELL_UNITS = 40;
/** For the hats in the top row. */
const HEADROOM = 18;
const SPRITE = rectAround(ORIGIN, 68);
const STANDING: readonly Tile[] = ['pillar', 'rock', 'keg', 'rubble'];
const KEYS = [t('WASD, Space'), t('Arrows, Enter'), t('IJKL, O'), t('TFGH, Y')];
const FLAME_LAYERS = [
  ['#ff5a1fd0', 0.92],
  ['#ffb82e', 0.64],
  ['#fffbe0', 0.32],
] as const;

export function cameraFor(size: StageSize): Camera {
  const room = inset(roomsOf(size).play, 7);
  return fitField({ ...room, y: room.y + HEADROOM, height: room.height - HEADROOM }, FIELD);
}

export function seamOf(level: number): Seam {
  return at(SEAMS, Math.floor((level - 1) / 5));
}

function drawGround({ state, size }: MineStage, pen: Pen): void {
  const camera = cameraFor(size);
  const seam = seamOf(state.level);
  drawCave(pen, wholeOf(size), seam);
  camera.look(pen, () =>
    box(pen, inset(wholeOf(FIELD), -0.07), 0.15, { stroke: '#7a4a26', width: 0.18 }),
  );
  for (const cell of CELLS)
    placed(pen, { ...camera.toStage(centreOfCell(cell)), scale: camera.zoom / CELL_UNITS }, () =>
      drawFloor(pen, cell, seam),
    );
}

/** The floor shows where each bomb will burn, more strongly as its fuse shortens. */
function drawWarnings({ state }: MineStage, pen: Pen): void {
  for (const bomb of state.bombs) {
    const color = fade('#ff2a1f', 0.2 + 0.42 * (1 - bomb.fuse / FUSE_TICKS));
    for (const { cell } of blastOf(state.tiles, bomb)) {
      box(pen, rectAround(centreOfCell(cell), 0.84), 0.2, color);
      disc(pen, centreOfCell(cell), 0.09, '#fff0d0b0');
    }
  }
  doomedWithin(state, 110).forEach((cell, order) =>
    shadow(pen, centreOfCell(cell), 0.7, 0.7, 1 - order / 11),
  );
}

function drawFlames({ state }: MineStage, pen: Pen): void {
  for (const [color, width] of FLAME_LAYERS) {
    for (const { cell, way, ticks } of state.flames) {
      const centre = centreOfCell(cell);
      const swell = 1.15 * Math.sqrt(Math.sin((Math.PI * (ticks + 1)) / (FLAME_TICKS + 4)));
      const from = vec.subtract(centre, xy(...OFFSETS[way]));
      const isFed = state.flames.some(
        (other) => other.ticks === ticks && vec.distance(centreOfCell(other.cell), from) === 0,
      );
      if (isFed) line(pen, [from, centre], color, width * swell * 0.8);
      disc(pen, centre, width * swell * (0.54 + 0.06 * Math.sin(ticks + cell * 2)), color);
    }
  }
}

function drawDarkness(pen: Pen, size: StageSize, lamps: readonly Vec[]): void {
  const [lamp = ORIGIN] = lamps;
  const stops = [
    [0.3, '#0d082200'],
    [1, '#0d0822e6'],
  ] as const;
  box(pen, wholeOf(size), 0, lamps.length === 1 ? radial(pen, lamp, 190, stops) : '#0d082288');
}

export function drawScene(stage: MineStage, pen: Pen, { previous, blend }: Frame<State>): void {
  const { state, size, timeMs, tweens } = stage;
  const camera = cameraFor(size);
  const unit = camera.zoom / CELL_UNITS;
  const spotOf = (cell: number): Vec => camera.toStage(centreOfCell(cell));
  const stamp = (
    name: string,
    spot: Vec,
    paint: (own: Pen) => void,
    scale = xy(1, 1),
    angle = 0,
  ): void =>
    placed(pen, { ...spot, angle, scale: vec.scale(scale, unit) }, () =>
      stage.cached(pen, name, SPRITE, paint),
    );
  const stampTile = (cell: number): void => {
    const tile = at(state.tiles, cell);
    stamp(tile, spotOf(cell), (own) => drawTile(own, tile, seamOf(state.level)));
  };
  function spotOfMole(mole: Mole, seat: number): Vec {
    const [before, now] = [placeOf(at(previous.moles, seat)), placeOf(mole)];
    return camera.toStage(vec.distance(before, now) < 1 ? vec.mix(before, now, blend) : now);
  }
  function stampMole(mole: Mole, spot: Vec): void {
    const { name, facing, stride, hasHat, safeTicks } = mole;
    const gaze = state.clock === 0 ? ORIGIN : vec.rotate(xy(...OFFSETS[facing]), camera.angle);
    const hop = Math.sin(stride * Math.PI);
    const key = [name, Math.round(gaze.x), Math.round(gaze.y), hasHat].join();
    placed(pen, { opacity: safeTicks > 0 ? 0.4 + 0.5 * pulse(timeMs, 340) : 1 }, () =>
      stamp(
        key,
        vec.add(spot, xy(0, -6 - 4 * hop)),
        (own) => drawMole(own, name, { gaze, hasHat }),
        xy(1.04, 1.02 + 0.04 * pulse(timeMs, 900)),
        0.12 * hop * (mole.cell % 2 ? 1 : -1),
      ),
    );
  }

  drawBackdrop(stage, pen, (own) => drawGround(stage, own));
  state.tiles.forEach((tile, cell) => {
    if (tile === 'rising' || tile === 'falling') {
      const angle = tweens.value(`prism ${cell}`, ((tile === 'rising' ? -1 : 1) * Math.PI) / 4, {
        delayMs: 350,
      });
      stamp('prism', spotOf(cell), drawPrism, undefined, angle + camera.angle);
    } else if (tile !== 'floor' && !STANDING.includes(tile)) stampTile(cell);
  });
  camera.look(pen, () => drawWarnings(stage, pen));
  for (const { cell, find } of state.finds)
    stamp(`find ${find}`, vec.add(spotOf(cell), xy(0, -3 * pulse(timeMs, 1000))), (own) =>
      drawFind(own, find),
    );

  const moles = state.moles.flatMap((mole, seat) =>
    mole.isOut ? [] : { mole, seat, spot: spotOfMole(mole, seat) },
  );
  const standing = [
    ...CELLS.filter((cell) => STANDING.includes(at(state.tiles, cell))).map((cell) => ({
      y: spotOf(cell).y,
      draw: () => stampTile(cell),
    })),
    ...moles.map(({ mole, seat, spot }) => ({
      y: spot.y + 5 - seat,
      draw: () => stampMole(mole, spot),
    })),
  ];
  for (const { id, cell, seat, fuse } of state.bombs) {
    const spot = tweens.point(`bomb ${id}`, spotOf(cell), { durationMs: 90 });
    const color = seat === null ? '#ff6a2a' : COLORS[at(state.moles, seat).name];
    const throb = 0.08 * Math.sin(Math.sqrt(fuse + 9) * 3.2);
    standing.push({
      y: spot.y + 1,
      draw: () =>
        stamp(`bomb ${color}`, spot, (own) => drawBomb(own, color), xy(1 + throb, 1 - throb)),
    });
  }
  for (const { draw } of standing.sort((one, other) => one.y - other.y)) draw();

  if (levelAt(state.level).isDark && state.clock > 0) {
    drawDarkness(
      pen,
      size,
      moles.flatMap(({ seat, spot }) => (seat < state.series.people ? spot : [])),
    );
    placed(pen, { opacity: 0.4 }, () => camera.look(pen, () => drawWarnings(stage, pen)));
  }
  camera.look(pen, () => drawFlames(stage, pen));
  for (const { mole, seat, spot } of moles)
    drawTag(stage, pen, seat, spot, COLORS[mole.name], KEYS);
}
