import { type Bot, maxBy } from '@playloft/engine/rules';
import { anchorsFor, type Board, columnOf, place, rowOf, SIDE } from './board';
import type { Move, State } from './rules';

/** Edges between a block and a gap. Few of them mean room for any shape. */
function raggedness(board: Board): number {
  let edges = 0;
  board.forEach((block, cell) => {
    if (columnOf(cell) > 0 && !block !== !board[cell - 1]) edges += 1;
    if (rowOf(cell) > 0 && !block !== !board[cell - SIDE]) edges += 1;
  });
  return edges;
}

function worthOf(state: State, { slot, anchor }: Move): number {
  const board = [...state.board];
  const piece = state.tray[slot];
  if (!piece) return -Infinity;
  const { lines } = place(board, piece, anchor);
  const stranded = state.tray.filter(
    (other) => other && other !== piece && anchorsFor(board, other).length === 0,
  );
  return 9 * lines.length + piece.blocks.length - raggedness(board) - 30 * stranded.length;
}

/** Looks one move ahead: burst lines, keep the board smooth and strand no shape. */
export const bot: Bot<State, Move> = (state) => {
  const options = state.tray.flatMap((piece, slot) =>
    piece ? anchorsFor(state.board, piece).map((anchor) => ({ slot, anchor })) : [],
  );
  return maxBy(options, (move) => worthOf(state, move));
};
