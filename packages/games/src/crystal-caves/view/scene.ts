/** Draws the part of the cave that is round the miner. */
import { at, clamp, lerp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  chip,
  createCamera,
  disc,
  type Frame,
  glow,
  inset,
  ORIGIN,
  type Pen,
  placed,
  progress,
  radial,
  rect,
  type Stage,
  thereAndBack,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawStrip } from '../../kits/arcade/view/scenery';
import { drawLimb, outlined } from '../../kits/arcade/view/toon';
import { drawHearts } from '../../kits/gauges/view/gauges';
import { CAVE_HEIGHT, dripAge, type Fixture, placeAt, solidityOf, tileAt } from '../cave';
import { knackOf } from '../crew';
import { LEVELS } from '../levels';
import { caveIn, DAZE_TICKS, type Move, type State } from '../rules';
import { COLORS, drawCrystal, drawFoe, drawLantern, drawMiner, drawRaft, TILE } from './figures';
import {
  BEDROCK,
  drawBelt,
  drawColumns,
  drawDraught,
  drawFarWall,
  drawLava,
  drawLedge,
  FAR_WALL,
  PALETTES,
} from './rock';

type CaveStage = Stage<State, Move>;

const CHUNK_COLUMNS = 4;
const LOOK_AHEAD = 1.7;
/** The camera rises rather than look more than this many tiles below the miner. */
const HEADROOM = 2.6;
/** Fits the drawing to the body that the rules know, so that the helmet stays out of a low roof. */
const MINER_SCALE = 0.9;
/** Few enough that the miner stands 48 px tall on a phone. */
const LEAST_COLUMNS = 7.4;

export const inUnits = ({ x, y }: Vec): Vec => xy(x * TILE, y * TILE);

export function cameraOn({ size, state }: CaveStage, { x, y }: Vec): Camera {
  const zoom = Math.min(size.width / (LEAST_COLUMNS * TILE), size.height / (10.6 * TILE));
  const half = size.width / zoom / TILE / 2;
  const focus = inUnits(
    xy(
      clamp(x + LOOK_AHEAD, half, caveIn(state).width - half),
      Math.min(y + HEADROOM, CAVE_HEIGHT / 2 + (size.portrait ? 1 : 0)),
    ),
  );
  return createCamera({ focus, at: centreOf(wholeOf(size)), zoom });
}

function drawLivingTiles({ state, timeMs }: CaveStage, pen: Pen, columns: readonly number[]): void {
  for (const column of columns) {
    for (const row of range(CAVE_HEIGHT)) {
      const mark = tileAt(caveIn(state), column, row);
      if (mark === '~') placed(pen, inUnits(xy(column, row)), () => drawLava(pen, column, timeMs));
      if (mark === 'w')
        placed(pen, inUnits(xy(column, row)), () => drawDraught(pen, column, timeMs));
      if (mark === '<' || mark === '>')
        placed(pen, inUnits(xy(column, row)), () => drawBelt(pen, mark === '<' ? -1 : 1, timeMs));
      if (mark !== 'x' && mark !== 'y') continue;
      const solidity = solidityOf(mark, state.ticks);
      const tremble = solidity > 0 && solidity < 0.25 ? 0.04 * Math.sin(timeMs / 30) : 0;
      placed(
        pen,
        {
          ...inUnits(xy(column + tremble, row)),
          opacity: solidity > 0 ? Math.min(1, 0.5 + 1.5 * solidity) : 0.13,
        },
        () => drawLedge(pen, '#d9fbff'),
      );
    }
  }
}

function drawEnemy(pen: Pen, foe: Fixture, ticks: number, timeMs: number): void {
  const spot = placeAt(foe, ticks);
  if (foe.mark === 'o') {
    drawLimb(pen, [inUnits(foe), inUnits(spot)], '#77789a', 3);
    disc(pen, inUnits(foe), 5, outlined('#9aa3bd', 1.2));
  }
  const age = foe.mark === 'd' ? dripAge(foe.x, ticks) : 0;
  const grown = progress(age, -75, 20);
  const scale = xy(grown * (placeAt(foe, ticks + 1).x < spot.x ? -1 : 1), grown);
  placed(
    pen,
    { ...inUnits(spot), scale, angle: age < 0 && age > -30 ? 0.12 * Math.sin(timeMs / 25) : 0 },
    () => drawFoe(pen, foe.mark, Math.sin(timeMs / 90)),
  );
}

function drawHero({ state }: CaveStage, pen: Pen, spot: Vec, landed: number): void {
  const { miner, dazeTicks } = state;
  const daze = dazeTicks > 0 ? 1 - dazeTicks / DAZE_TICKS : 0;
  const stretch = 1 + Math.abs(miner.vy) * 0.15 - 0.2 * landed;
  placed(pen, inUnits(xy(spot.x, spot.y - 1.4 * thereAndBack(daze))), () => {
    glow(pen, xy(24 * miner.facing, -30), 90, COLORS.lamp, 0.25);
    placed(
      pen,
      {
        scale: vec.scale(xy(miner.facing / stretch, stretch), MINER_SCALE),
        angle: 5 * daze,
        opacity: 1 - daze,
      },
      () =>
        drawMiner(
          pen,
          Math.sin(spot.x * 4) * Math.min(1, 12 * Math.abs(miner.vx)),
          miner.airTicks > 2,
          state.who,
        ),
    );
  });
}

/** Returns the camera. `landedMs` is when the miner last came down. */
export function drawScene(
  stage: CaveStage,
  pen: Pen,
  { previous, blend }: Frame<State>,
  landedMs: number,
): Camera {
  const { state, size, tweens, timeMs } = stage;
  const { depth } = at(LEVELS, state.level - 1);
  const cave = caveIn(state);
  const spot = vec.mix(previous.dazeTicks > 0 ? state.miner : previous.miner, state.miner, blend);
  const ticks = lerp(previous.ticks, state.ticks, blend);
  const camera = cameraOn(
    stage,
    xy(
      tweens.chase('camera', spot.x + 4 * state.miner.vx, 70),
      tweens.chase('camera height', spot.y, 70),
    ),
  );
  const left = Math.floor(camera.toWorld(xy(-10, 0)).x / TILE);
  const columns = range(Math.ceil((size.width + 20) / camera.zoom / TILE) + 1).map(
    (index) => left + index,
  );
  const isNear = ({ x }: Vec): boolean => x > left - 4 && x < left + columns.length + 4;

  box(pen, inset(wholeOf(size), -10), 0, PALETTES[depth].air);
  for (const layer of range(2)) {
    drawStrip(
      stage,
      pen,
      `wall ${layer}`,
      FAR_WALL,
      xy(camera.toWorld(ORIGIN).x * (0.2 + 0.25 * layer), size.height * 0.45),
      (picture) => drawFarWall(picture, depth, layer),
    );
  }
  camera.look(pen, () => {
    cave.foes.forEach(
      (foe, index) =>
        isNear(foe) && !state.miner.stomped.includes(index) && drawEnemy(pen, foe, ticks, timeMs),
    );
    drawLivingTiles(stage, pen, columns);
    for (const chunk of new Set(columns.map((column) => Math.floor(column / CHUNK_COLUMNS)))) {
      const area = rect(
        chunk * CHUNK_COLUMNS * TILE - 1,
        -4,
        CHUNK_COLUMNS * TILE + 2,
        (CAVE_HEIGHT + BEDROCK) * TILE,
      );
      stage.cached(pen, `chunk ${chunk}`, area, (picture) =>
        drawColumns(picture, cave, depth, chunk * CHUNK_COLUMNS, CHUNK_COLUMNS),
      );
    }
    cave.lanterns.forEach(
      (lantern, index) =>
        isNear(lantern) &&
        placed(pen, inUnits(lantern), () => drawLantern(pen, index < state.lanternsLit)),
    );
    for (const raft of cave.rafts.filter(isNear))
      placed(pen, inUnits(placeAt(raft, ticks)), () => drawRaft(pen));
    for (const crystal of cave.crystals.filter(
      (near, index) => isNear(near) && !state.taken.includes(index),
    )) {
      placed(
        pen,
        inUnits(xy(crystal.x, crystal.y + 0.08 * Math.sin(timeMs / 260 + crystal.x))),
        () => {
          glow(pen, ORIGIN, 28, COLORS.crystal, 0.5);
          drawCrystal(pen);
        },
      );
    }
    drawHero(stage, pen, spot, thereAndBack(progress(timeMs, landedMs, 160)));
  });
  if (depth === 'night') {
    const lamp = camera.toStage(inUnits(xy(spot.x + 1, spot.y - 1)));
    box(
      pen,
      inset(wholeOf(size), -10),
      0,
      radial(pen, lamp, 6.5 * TILE * camera.zoom, [
        [0.4, '#07051a00'],
        [1, '#07051ae6'],
      ]),
    );
  }
  drawHearts(pen, xy(22, 22), state.hearts, knackOf(state.who).hearts);
  const tally = chip(
    pen,
    `${state.taken.length} / ${cave.crystals.length}`,
    xy(size.width - 48, 22),
    { size: 15 },
  );
  placed(pen, { x: tally.x - 4, y: 22 }, () => drawCrystal(pen));
  return camera;
}
