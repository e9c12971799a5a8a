/** The grid of seven columns and six rows. A ply is a column, and holes count from the top left. */
import { at, range, sum } from '@playloft/engine/rules';
import type { Board } from '../kits/duel/search';

export interface Position {
  /** 1 for the first player's disc, -1 for the second's, 0 for an empty hole. */
  holes: number[];
  side: number;
  /** How good the open lines look for the first player. */
  promise: number;
  won: boolean;
}

export const COLUMNS = 7;
export const ROWS = 6;

const MIDDLE_FIRST = [3, 2, 4, 1, 5, 0, 6];
/** What a line is worth by the discs in it, while the other side has none there. */
const PROMISE = [0, 1, 5, 20, 0];

const LINES = range(COLUMNS * ROWS).flatMap((hole) =>
  (
    [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ] as const
  ).flatMap(([across, down]) => {
    const endColumn = (hole % COLUMNS) + 3 * across;
    const fits =
      endColumn >= 0 && endColumn < COLUMNS && Math.floor(hole / COLUMNS) + 3 * down < ROWS;
    return fits ? [range(4).map((step) => hole + step * (across + down * COLUMNS))] : [];
  }),
);
const LINES_THROUGH = range(COLUMNS * ROWS).map((hole) =>
  LINES.filter((line) => line.includes(hole)),
);

export function emptyGrid(): Position {
  return { holes: range(COLUMNS * ROWS).map(() => 0), side: 1, promise: 0, won: false };
}

/** Where a disc would land. It is negative when the column is full. */
export function landingIn({ holes }: Position, column: number): number {
  let hole = column + (ROWS - 1) * COLUMNS;
  while (hole >= 0 && holes[hole] !== 0) hole -= COLUMNS;
  return hole;
}

export function winningLines({ holes }: Position): number[][] {
  return LINES.filter((line) => Math.abs(sum(line.map((hole) => at(holes, hole)))) === 4);
}

export const board: Board<Position, number> = {
  plies: ({ holes, won }) => (won ? [] : MIDDLE_FIRST.filter((column) => holes[column] === 0)),

  after(position, column) {
    const { side } = position;
    const landing = landingIn(position, column);
    const holes = position.holes.slice();
    let gain = 0;
    let won = false;
    for (const line of at(LINES_THROUGH, landing)) {
      let mine = 0;
      let theirs = 0;
      for (const hole of line) {
        if (holes[hole] === side) mine += 1;
        else if (holes[hole] !== 0) theirs += 1;
      }
      if (theirs === 0) gain += at(PROMISE, mine + 1) - at(PROMISE, mine);
      else if (mine === 0) gain += at(PROMISE, theirs);
      won ||= mine === 3;
    }
    holes[landing] = side;
    return { holes, side: -side, promise: position.promise + side * gain, won };
  },

  value: ({ promise, side }) => promise * side,
  isLost: ({ won }) => won,
};
