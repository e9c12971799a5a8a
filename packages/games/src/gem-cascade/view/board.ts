/** The board and the goals, as the state has them. */
import { at, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  divide,
  easeBack,
  easeIn,
  fade,
  type Grid,
  gridIn,
  inset,
  type Pen,
  placed,
  type Placement,
  pulse,
  rect,
  rectAround,
  shape,
  shifted,
  type Stage,
  type StageSize,
  text,
  xy,
} from '@playloft/engine/stage';
import { type Gem, PLACES, rowOf } from '../board';
import { COLUMNS, ROWS } from '../levels';
import { t } from '../messages';
import { leftOf, levelOf, type Move, type State } from '../rules';
import { CELL, drawCrate, drawFrost, drawGem, PALETTE } from './art';

export type GemStage = Stage<State, Move>;

export function gridFor({ width, height, portrait }: StageSize): Grid {
  return gridIn(
    portrait ? rect(8, 84, width - 16, height - 100) : rect(0, 10, width, height - 20),
    COLUMNS,
    ROWS,
  );
}

export function stampGem(
  stage: GemStage,
  pen: Pen,
  gem: Pick<Gem, 'color' | 'power'>,
  placement: Placement,
): void {
  placed(pen, placement, () =>
    stage.cached(pen, `gem ${gem.color} ${gem.power}`, inset(CELL, -6), (sprite) =>
      drawGem(sprite, gem),
    ),
  );
}

function stampBlocker(
  stage: GemStage,
  pen: Pen,
  what: 'frost' | 'crate',
  layers: number,
  placement: Placement,
): void {
  placed(pen, placement, () =>
    stage.cached(pen, `${what} ${layers}`, CELL, (sprite) =>
      (what === 'frost' ? drawFrost : drawCrate)(sprite, layers),
    ),
  );
}

export function drawSockets(pen: Pen, grid: Grid, { cells }: State): void {
  const places = PLACES.filter((place) => !at(cells, place).rock);
  for (const place of places) box(pen, inset(grid.cell(place), -5), 7, '#b58cff');
  for (const place of places) box(pen, inset(grid.cell(place), -3), 5, '#170a3d');
  for (const place of places)
    box(pen, inset(grid.cell(place), 1), 6, place % 2 === 0 ? '#2b1763' : '#231253');
}

/** `leaning` shifts the gems of a swap that was refused. */
export function drawCells(
  stage: GemStage,
  pen: Pen,
  grid: Grid,
  selected: number | undefined,
  leaning: (place: number) => Vec,
): void {
  const { state, tweens } = stage;
  const scale = grid.cellSize / CELL.width;
  const swapping = state.cascade?.depth === 1;
  state.cells.forEach(
    ({ frost }, place) =>
      frost > 0 && stampBlocker(stage, pen, 'frost', frost, { ...grid.centre(place), scale }),
  );
  if (selected !== undefined)
    box(pen, inset(grid.cell(selected), 1), 8, {
      fill: fade('#ffffff', 0.25),
      stroke: PALETTE.gold,
      width: 3,
    });
  clipped(pen, grid.area, 0, () => {
    state.cells.forEach(({ gem }, place) => {
      if (!gem) return;
      const home = grid.centre(place);
      // A special gem is born in its place, and a plain one falls in from above.
      const from = gem.power
        ? home
        : xy(
            home.x,
            Math.min(
              home.y - 3 * grid.cellSize,
              grid.area.y - grid.cellSize * (1 - rowOf(place) / ROWS),
            ),
          );
      const spot = tweens.point(
        `gem ${gem.id}`,
        home,
        swapping ? { from } : { from, durationMs: 290, easing: easeIn },
      );
      const grown = tweens.value(`size ${gem.id}`, place === selected ? 1.14 : 1, {
        from: gem.power ? 1.8 : 1,
        easing: easeBack,
      });
      stampGem(stage, pen, gem, {
        ...vec.add(spot, leaning(place)),
        scale: scale * grown * (gem.power ? 1 + 0.06 * pulse(stage.timeMs, 900) : 1),
      });
    });
  });
  state.cells.forEach(
    ({ crate }, place) =>
      crate > 0 && stampBlocker(stage, pen, 'crate', crate, { ...grid.centre(place), scale }),
  );
}

export function drawGoals(stage: GemStage, pen: Pen, grid: Grid): void {
  const { state, size } = stage;
  const blockers = (['frost', 'crate'] as const).filter((what) =>
    levelOf(state).cells.toLowerCase().includes(at(what, 0)),
  );
  const goals = [
    ...state.wanted.map((left, color) => ({
      left,
      paint: (spot: Vec) => stampGem(stage, pen, { color, power: null }, { ...spot, scale: 0.72 }),
    })),
    ...blockers.map((what) => ({
      left: leftOf(state, what),
      paint: (spot: Vec) => stampBlocker(stage, pen, what, 1, { ...spot, scale: 0.62 }),
    })),
  ];
  const panel = { fill: fade('#170a3d', 0.85), stroke: '#b58cff', width: 2 };
  const counter = size.portrait
    ? rect(10, 8, 80, 64)
    : rectAround(xy(grid.area.x - 76, size.height / 2), 96, 76);
  const list = size.portrait
    ? rect(100, 8, size.width - 110, 64)
    : rectAround(xy(size.width - grid.area.x + 76, size.height / 2), 96, 66 * goals.length + 10);
  for (const area of [counter, list]) box(pen, area, 16, panel);
  text(pen, t('Moves'), centreOf(shifted(counter, 0, -18)), { size: 13, color: '#cdb8ff' });
  text(pen, String(state.movesLeft), centreOf(shifted(counter, 0, 8)), {
    size: 32,
    weight: 700,
    color: state.movesLeft <= 3 ? '#ff8095' : '#ffffff',
  });
  divide(
    inset(list, 4),
    size.portrait ? goals.length : 1,
    size.portrait ? 1 : goals.length,
    0,
  ).forEach((area, index) => {
    const { left, paint } = at(goals, index);
    const { x, y } = centreOf(area);
    paint(xy(x, y - 10));
    if (left > 0) text(pen, String(left), xy(x, y + 18), { size: 17, weight: 700 });
    else
      placed(pen, xy(x, y + 17), () =>
        shape(pen, 'M-7 0l5 5 9-10', { stroke: '#5cf0a6', width: 4 }),
      );
  });
}
