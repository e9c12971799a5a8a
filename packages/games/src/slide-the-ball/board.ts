/** Tiles, how they slide, and where the ball can roll. Cells count row by row. */
import { at, range } from '@playloft/engine/rules';

/** Ways count clockwise from up. */
export const WAYS = range(4);

export interface Tile {
  id: number;
  /** The sides that its groove opens on: none for a blank, one for the start, the goal or a tunnel. */
  openings: number[];
  role: 'start' | 'goal' | 'loose' | 'fixed' | 'turntable' | 'tunnel';
  /** A loose tile on a rail slides only up and down (0), or only across (1). */
  rail?: number;
  star: boolean;
}

export type Board = (Tile | null)[];

/** On a turntable, the way to the right is a quarter turn clockwise. */
export const TURN = 1;

export interface Slide {
  cell: number;
  way: number;
}

export function opposite(way: number): number {
  return (way + 2) % 4;
}

export function stepFrom(side: number, cell: number, way: number): number | undefined {
  const column = (cell % side) + at([0, 1, 0, -1], way);
  const row = Math.floor(cell / side) + at([-1, 0, 1, 0], way);
  return Math.min(column, row) >= 0 && Math.max(column, row) < side
    ? row * side + column
    : undefined;
}

/** Where a slide takes its tile, if it can be made. */
export function destinationOf(board: Board, { cell, way }: Slide): number | undefined {
  const tile = board[cell];
  if (tile?.role === 'turntable') return way === TURN ? cell : undefined;
  const to = stepFrom(Math.sqrt(board.length), cell, way);
  const isFree = tile?.role === 'loose' && (tile.rail ?? way % 2) === way % 2;
  return isFree && to !== undefined && !board[to] ? to : undefined;
}

export function possibleSlides(board: Board): Slide[] {
  const all = range(board.length).flatMap((cell) => WAYS.map((way) => ({ cell, way })));
  return all.filter((slide) => destinationOf(board, slide) !== undefined);
}

/** Makes a slide or a turn, and returns those that take it back. */
export function slideOn(board: Board, slide: Slide): Slide[] {
  const tile = board[slide.cell];
  if (tile?.role === 'turntable') {
    const openings = tile.openings.map((way) => (way + 1) % WAYS.length).toSorted((a, b) => a - b);
    const isStraight = openings.includes(opposite(at(openings, 0)));
    board[slide.cell] = { ...tile, openings };
    return range(isStraight ? 1 : 3).map(() => ({ ...slide }));
  }
  const to = destinationOf(board, slide) ?? slide.cell;
  [board[to], board[slide.cell]] = [tile ?? null, board[to] ?? null];
  return [{ cell: to, way: opposite(slide.way) }];
}

/** The cells that the ball can roll through from the start, as far as the groove goes. */
export function routeOn(board: Board): number[] {
  const route = [board.findIndex((tile) => tile?.role === 'start')];
  let entered: number | undefined;
  for (;;) {
    const cell = at(route, route.length - 1);
    const way = board[cell]?.openings.find((opening) => opening !== entered);
    const next = way === undefined ? undefined : stepFrom(Math.sqrt(board.length), cell, way);
    if (way === undefined || next === undefined || !board[next]?.openings.includes(opposite(way)))
      return route;
    entered = opposite(way);
    route.push(next);
    if (board[next].role !== 'tunnel') continue;
    route.push(board.findIndex((tile, other) => tile?.role === 'tunnel' && other !== next));
    entered = undefined;
  }
}

export function isMended(board: Board): boolean {
  return routeOn(board).some((cell) => board[cell]?.role === 'goal');
}
