/** Where a snake can go. */
import { at, cellBeyond, flood, type Offset } from '@playloft/engine/rules';
import { GRID } from './gardens';
import type { Ground, Heading, State } from './state';

export const HEADINGS: readonly Heading[] = ['up', 'right', 'down', 'left'];
export const OFFSETS: Record<Heading, Offset> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export function oppositeOf(heading: Heading): Heading {
  return at(HEADINGS, (HEADINGS.indexOf(heading) + 2) % 4);
}

/** A molehill comes out at the one that lies opposite it, across the middle of the garden. */
export function twinOf(hole: number): number {
  return GRID.columns * GRID.rows - 1 - hole;
}

/** The lawn that one step leads to, whatever lies on it. */
export function lawnBeyond({ ground }: State, from: number, heading: Heading): number | undefined {
  let cell = cellBeyond(GRID, from, OFFSETS[heading]);
  if (cell !== undefined && ground[cell] === 'hole')
    cell = cellBeyond(GRID, twinOf(cell), OFFSETS[heading]);
  return cell !== undefined && ground[cell] === 'lawn' ? cell : undefined;
}

export function lawnsAround(state: State, cell: number): number[] {
  return HEADINGS.flatMap((heading) => lawnBeyond(state, cell, heading) ?? []);
}

/** Where the head would go, unless that is a bump. The tail gets out of the way in time. */
export function nextCell(state: State, heading: Heading): number | undefined {
  const cell = lawnBeyond(state, at(state.body, 0), heading);
  if (cell === undefined || state.snails.some((snail) => snail.cell === cell)) return undefined;
  return state.body.slice(0, -1).includes(cell) ? undefined : cell;
}

/** Free lawn that the snake can reach, and that is no dead end. */
export function openLawns(state: State): number[] {
  const taken = new Set([
    ...state.body,
    ...state.snails.map(({ cell }) => cell),
    state.berry,
    state.key,
  ]);
  return flood(at(state.body, 0), (cell) => lawnsAround(state, cell)).filter(
    (cell) => !taken.has(cell) && lawnsAround(state, cell).length > 1,
  );
}

export function cellsOf({ ground }: State, kind: Ground): number[] {
  return ground.flatMap((one, cell) => (one === kind ? cell : []));
}
