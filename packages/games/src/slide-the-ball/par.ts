/** Par is the fewest moves that bring the marble home with every star. It is shown, and is no part of the score. */
import { type Board, destinationOf, isMended, possibleSlides, slideOn } from './board';
import { grooveOf, leastMoves, leastMovesAt, type Route, routesFor } from './routes';

interface Position {
  board: Board;
  /** A bound on the moves that are still needed. */
  least: number;
}

/** Tiles that look alike share a letter. */
function keyOf(board: Board): string {
  return String.fromCharCode(
    ...board.map((tile) =>
      tile ? 1 + grooveOf(tile) + 16 * Number(tile.star) + 32 * (tile.rail ?? 2) : 0,
    ),
  );
}

/** The positions one move on, from which the route might still be laid in `left` more. */
function onwardFrom({ board, least }: Position, route: Route, left: number): Position[] {
  const onward: Position[] = [];
  for (const slide of possibleSlides(board)) {
    const [after, to = slide.cell] = [[...board], destinationOf(board, slide)];
    slideOn(after, slide);
    const bound = least - leastMovesAt(board, route, slide.cell) + leastMovesAt(after, route, to);
    if (bound <= left) onward.push({ board: after, least: bound });
  }
  return onward;
}

function* canLay(start: Position, route: Route, most: number): Generator<void, boolean> {
  const seen = new Set([keyOf(start.board)]);
  let positions = [start];
  for (let left = most - 1; left >= 0; left -= 1) {
    const next: Position[] = [];
    for (const position of positions) {
      yield;
      for (const onward of onwardFrom(position, route, left)) {
        if (onward.least === 0) return true;
        const isNew = seen.size < seen.add(keyOf(onward.board)).size;
        // Any other whole track would set the marble rolling too soon.
        if (isNew && !isMended(onward.board)) next.push(onward);
      }
    }
    positions = next;
  }
  return false;
}

/**
 * Tries every route with one move, then two, and so on. `known` moves are known to be enough.
 * It yields after each position, so that the work can be spread over frames.
 */
export function* provePar(board: Board, known: number): Generator<void, number> {
  const starts: [Route, Position][] = [];
  for (const route of routesFor(board)) {
    yield;
    starts.push([route, { board, least: leastMoves(board, route) }]);
  }
  for (let most = 1; most < known; most += 1)
    for (const [route, start] of starts)
      if (start.least <= most && (yield* canLay(start, route, most))) return most;
  return known;
}
