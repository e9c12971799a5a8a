/** The grid of the mine, and what may be walked on. */
import { at, cellBeyond, type Offset, range, vec, type Vec } from '@playloft/engine/rules';
import { type Mole, type State, type Tile, type Way, WAYS } from './state';

export const MINE = { columns: 13, rows: 9 };
export const CELLS = range(MINE.columns * MINE.rows);

export const OFFSETS: Record<Way, Offset> = {
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
  up: [0, -1],
};
const WALKABLE: ReadonlySet<Tile> = new Set(['floor', 'rising', 'falling', 'tunnel', 'vent']);

/** The roof comes down from the edge inwards, a cell at a time, so that every round ends. */
export const ROCKFALL = { firstTick: 2400, everyTicks: 12 };
export const FALL_ORDER = [...CELLS].sort(
  (one, other) => ringOf(one) - ringOf(other) || bearingOf(one) - bearingOf(other),
);

export function centreOfCell(cell: number): Vec {
  return { x: (cell % MINE.columns) + 0.5, y: Math.floor(cell / MINE.columns) + 0.5 };
}

function ringOf(cell: number): number {
  const { x, y } = centreOfCell(cell);
  return Math.min(x, y, MINE.columns - x, MINE.rows - y);
}

function bearingOf(cell: number): number {
  return vec.angleOf(vec.subtract(centreOfCell(cell), { x: MINE.columns / 2, y: MINE.rows / 2 }));
}

/** The cells that the roof will fall on within so many ticks. */
export function doomedWithin({ clock }: State, ticks: number): number[] {
  const fallenBy = (tick: number): number =>
    Math.max(0, Math.floor((tick - ROCKFALL.firstTick) / ROCKFALL.everyTicks) + 1);
  return FALL_ORDER.slice(fallenBy(clock), fallenBy(clock + ticks));
}

export function beside(cell: number, way: Way): number | undefined {
  return cellBeyond(MINE, cell, OFFSETS[way]);
}

export function opposite(way: Way): Way {
  return at(WAYS, (WAYS.indexOf(way) + 2) % WAYS.length);
}

/** A tunnel comes up at the far side of the mine. */
export function surfacing({ tiles }: State, cell: number): number {
  const far = CELLS.length - 1 - cell;
  return tiles[cell] === 'tunnel' && tiles[far] === 'tunnel' ? far : cell;
}

export function isFree({ tiles, bombs }: State, cell: number | undefined): cell is number {
  return (
    cell !== undefined && WALKABLE.has(at(tiles, cell)) && !bombs.some((bomb) => bomb.cell === cell)
  );
}

/** The cell that most of her is in. */
export function cellOf({ cell, facing, stride }: Mole): number {
  return stride < 0.5 ? cell : (beside(cell, facing) ?? cell);
}

export function placeOf({ cell, facing, stride }: Mole): Vec {
  const [x, y] = OFFSETS[facing];
  return vec.add(centreOfCell(cell), vec.scale({ x, y }, stride));
}
