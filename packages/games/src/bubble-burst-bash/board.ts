/** The honeycomb of bubbles. A bubble is 1 wide, and y is measured down from the roof. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';

export const COLUMNS = 11;
export const ROWS = 15;
export const ROW_HEIGHT = Math.sqrt(3) / 2;
export const COLOR_LETTERS = 'abcdef';

export type Bubble =
  | { kind: 'plain' | 'ice'; color: number }
  | { kind: 'stone' | 'bomb' | 'lightning' | 'rainbow'; color: null };
export type Board = (Bubble | null)[];

export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);

export function spotOf(cell: number): Vec {
  const row = rowOf(cell);
  return { x: (cell % COLUMNS) + 0.5 + (row % 2) / 2, y: 0.5 + row * ROW_HEIGHT };
}

/** Odd rows are set in by half a bubble, so they hold one fewer. */
export const CELLS = range(COLUMNS * ROWS).filter((cell) => spotOf(cell).x < COLUMNS);

export function cellsWithin(cell: number, reach: number): number[] {
  return CELLS.filter(
    (other) => other !== cell && vec.distance(spotOf(cell), spotOf(other)) < reach,
  );
}

const NEIGHBOURS = range(COLUMNS * ROWS).map((cell) => cellsWithin(cell, 1.1));

export const neighboursOf = (cell: number): readonly number[] => at(NEIGHBOURS, cell);

/** Every cell that can be reached from `sources` through cells that `joins` accepts. */
export function flood(sources: readonly number[], joins: (cell: number) => boolean): number[] {
  const reached = new Set(sources);
  for (const cell of reached) {
    for (const next of neighboursOf(cell)) if (joins(next)) reached.add(next);
  }
  return [...reached];
}

export function looseCells(board: Board): number[] {
  const isFull = (cell: number): boolean => Boolean(board[cell]);
  const held = new Set(flood(range(COLUMNS).filter(isFull), isFull));
  return CELLS.filter((cell) => isFull(cell) && !held.has(cell));
}

export function colorsOn(board: Board): number[] {
  return [...new Set(board.flatMap((bubble) => bubble?.color ?? []))];
}

function bubbleFor(mark: string): Bubble | null {
  if (mark === '#') return { kind: 'stone', color: null };
  if (mark === '*') return { kind: 'bomb', color: null };
  if (mark === '!') return { kind: 'lightning', color: null };
  const color = COLOR_LETTERS.indexOf(mark.toLowerCase());
  return color < 0 ? null : { kind: COLOR_LETTERS.includes(mark) ? 'plain' : 'ice', color };
}

export function boardFrom(plan: string): Board {
  const halves = plan.split(' ');
  return range(COLUMNS * ROWS).map((cell) => {
    const column = cell % COLUMNS;
    const last = COLUMNS - 1 - (rowOf(cell) % 2);
    return bubbleFor(halves[rowOf(cell)]?.[Math.min(column, last - column)] ?? '.');
  });
}
