import { afterMove, freeIn, isBare, isHolding } from './board';
import type { Board } from './state';

export interface Shift {
  from: number;
  to: number;
}

/** Every move that takes a screw out of a plate. */
export function shiftsIn(board: Board): Shift[] {
  const { screws, holes } = freeIn(board);
  return screws
    .filter((screw) => isHolding(board, screw))
    .flatMap((from) => holes.map((to) => ({ from, to })));
}

/** A way to clear the board that moves each screw once, if one is found within so many positions. */
export function solve(start: Board, mostPositions: number): Shift[] | undefined {
  const seen = new Set<string>();
  function onward(board: Board): Shift[] | undefined {
    if (isBare(board)) return [];
    const key = board.screws
      .map((screw) => (isHolding(board, screw) ? screw : -1 - screw))
      .toSorted((one, other) => one - other)
      .join();
    if (seen.has(key) || seen.size >= mostPositions) return undefined;
    seen.add(key);
    for (const shift of shiftsIn(board)) {
      const rest = onward(afterMove(board, shift.from, shift.to));
      if (rest) return [shift, ...rest];
    }
    return undefined;
  }
  return onward(start);
}
