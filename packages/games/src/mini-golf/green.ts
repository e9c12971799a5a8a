/** A hole made ready to play. Lengths are in metres, and y runs towards the tee. */
import { at, cellsAround, once, range, vec, type Vec } from '@playloft/engine/rules';
import { HOLES } from './holes';

export const CELL = 2;
export const STEP_HEIGHT = 0.55;
export const MOUND = { radius: 1, height: 0.4 };
/** Half the width of a windmill's door. */
export const DOOR = 0.62;

export type Wall = readonly [from: Vec, to: Vec];

export interface Green {
  par: number;
  columns: number;
  rows: number;
  /** One letter for each cell, row by row. */
  cells: string;
  walls: Wall[];
  /** For each cell, the walls that a ball in it could touch. */
  nearby: Wall[][];
  /** For each row: 1 if it climbs away from the tee, and -1 if it falls. */
  climbs: number[];
  /** For each cell, about how many cells it is from the cup. */
  steps: number[];
  tee: Vec;
  cup: Vec;
  clover: Vec;
  paddles: Vec[];
}

type Grid = Pick<Green, 'columns' | 'rows' | 'cells'>;

/** Clockwise from the far left. A cut corner's letter is at its own index. */
export const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
export const CUTS = '7931';

export function middleOf({ columns }: Grid, cell: number): Vec {
  return { x: CELL * ((cell % columns) + 0.5), y: CELL * (Math.floor(cell / columns) + 0.5) };
}

export function cellAt({ columns, rows }: Grid, { x, y }: Vec): number {
  const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
  return column < 0 || column >= columns || row < 0 || row >= rows ? -1 : row * columns + column;
}

export function letterAt(grid: Grid, point: Vec): string {
  return grid.cells[cellAt(grid, point)] ?? '#';
}

export function spotsOf(grid: Grid, letters: string): Vec[] {
  return range(grid.cells.length)
    .filter((cell) => letters.includes(at(grid.cells, cell)))
    .map((cell) => middleOf(grid, cell));
}

function wallsOf(grid: Grid, cell: number): Wall[] {
  const letter = at(grid.cells, cell);
  const middle = middleOf(grid, cell);
  const cut = CUTS.indexOf(letter);
  const corner = (index: number): Vec => vec.add(middle, at(CORNERS, index % 4));
  if (letter === '#') return [];
  const edges = range(4).flatMap((side): Wall[] => {
    const isCutOff = cut >= 0 && (side === cut || (side + 1) % 4 === cut);
    const isOpen =
      letterAt(grid, vec.mix(middle, vec.mix(corner(side), corner(side + 1), 0.5), 1.5)) !== '#';
    // A side needs a wall when there is ground on only one side of it.
    if (isCutOff) return isOpen ? [[corner(side + 1), corner(side)]] : [];
    return isOpen ? [] : [[corner(side), corner(side + 1)]];
  });
  return cut < 0 ? edges : [...edges, [corner(cut + 1), corner(cut + 3)]];
}

function stepsOf(grid: Grid): number[] {
  const { cells } = grid;
  const steps = range(cells.length).map(() => 99);
  const queue = [cells.indexOf('O')];
  steps[at(queue, 0)] = 0;
  for (const cell of queue) {
    const letter = at(cells, cell);
    const mouth = 'ab'.includes(letter) ? [cells.indexOf(letter === 'a' ? 'A' : 'B')] : [];
    for (const next of [...cellsAround(grid, cell), ...mouth]) {
      if ('#~'.includes(at(cells, next)) || at(steps, next) < 99) continue;
      steps[next] = at(steps, cell) + 1;
      queue.push(next);
    }
  }
  return steps;
}

function layGreen([par, plan]: (typeof HOLES)[number]): Green {
  const lines = plan.split('|');
  const grid = { columns: at(lines, 0).length, rows: lines.length, cells: lines.join('') };
  const all = range(grid.cells.length);
  const walls = all.flatMap((cell) => wallsOf(grid, cell));
  const jambs = spotsOf(grid, 'M').flatMap(({ x, y }) =>
    [-1, 1].map((side): Wall => [
      { x: x + side * DOOR, y: y + 0.7 },
      { x: x + side, y: y + 0.7 },
    ]),
  );
  return {
    ...grid,
    par,
    walls,
    nearby: all.map((cell) =>
      [...walls, ...jambs].filter(
        ([from, to]) =>
          vec.distance(middleOf(grid, cell), vec.nearestOnSegment(middleOf(grid, cell), from, to)) <
          CELL,
      ),
    ),
    climbs: lines.map((line) => Number(line.includes('v')) - Number(line.includes('^'))),
    steps: stepsOf(grid),
    tee: at(spotsOf(grid, 'T'), 0),
    cup: at(spotsOf(grid, 'O'), 0),
    clover: at(spotsOf(grid, '*'), 0),
    paddles: spotsOf(grid, 'X'),
  };
}

const GREENS = HOLES.map((hole) => once(() => layGreen(hole)));

export function greenOf(hole: number): Green {
  return at(GREENS, hole)();
}
