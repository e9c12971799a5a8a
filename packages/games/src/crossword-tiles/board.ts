/** The pond, its letters, and what a play is worth. */
import { at, cellBeyond, type GridSize, type Offset, sum } from '@playloft/engine/rules';

export const SIZE = 11;
export const POND: GridSize = { columns: SIZE, rows: SIZE };
export const MIDDLE = (SIZE * SIZE - 1) / 2;
export const RACK = 7;
export const BLANK = '?';
export const FULL_RACK_BONUS = 30;
export const DRAGONFLY_BONUS = 10;

export const BAG = 'aaaaaabccdddeeeeeeeefgghhiiiiijklllmmnnnnoooooppqrrrrssssttttuuuvwxyz??'.split(
  '',
);

const WORTH = ['', 'aeinost', 'dhlru', 'cgmp', 'bfwy', 'kv', '', 'jx', '', 'qz'];
/** The top left quarter, which the others mirror. Small letters multiply a letter, and capitals a word. */
const QUARTER = ['t..D.T', '..d...', '.d..t.', 'D..d..', '..t..d', 'T...d.'];

export interface Tile {
  cell: number;
  /** A blank is laid as the capital of the letter that it stands for. */
  letter: string;
}

export interface Bonus {
  letter: number;
  word: number;
}

export function worthOf(letter: string): number {
  return Math.max(
    0,
    WORTH.findIndex((letters) => letters.includes(letter)),
  );
}

export function bonusAt(cell: number): Bonus {
  const folded = (place: number): number => Math.min(place, SIZE - 1 - place);
  const mark = at(QUARTER, folded(Math.floor(cell / SIZE))).charAt(folded(cell % SIZE));
  return { letter: 2 + 'dt'.indexOf(mark), word: cell === MIDDLE ? 2 : 2 + 'DT'.indexOf(mark) };
}

export const ACROSS: Offset = [1, 0];
export const DOWN: Offset = [0, 1];

/** The unbroken row of letters through a cell, which itself counts as filled. */
export function runThrough(
  board: readonly string[],
  cell: number,
  [columns, rows]: Offset,
): number[] {
  const cells = [cell];
  for (const way of [-1, 1]) {
    const step: Offset = [way * columns, way * rows];
    for (
      let next = cellBeyond(POND, cell, step);
      next !== undefined && board[next];
      next = cellBeyond(POND, next, step)
    )
      cells.push(next);
  }
  return cells.sort((one, other) => one - other);
}

export type Fault = 'scattered' | 'adrift' | 'off-centre' | 'short';
export type Reading = { fault: Fault } | { words: string[]; cells: number[]; points: number };

/** The words that tiles on empty squares would make, whether or not they are real ones. */
export function read(
  before: readonly string[],
  tiles: readonly Tile[],
  dragonfly: number | null,
): Reading {
  const board = [...before];
  for (const { cell, letter } of tiles) board[cell] = letter;
  const holdsAll = (run: number[]): boolean => tiles.every(({ cell }) => run.includes(cell));
  const main = [ACROSS, DOWN].find((way) => holdsAll(runThrough(board, at(tiles, 0).cell, way)));
  if (!main) return { fault: 'scattered' };
  const crossing = tiles.map(({ cell }) =>
    runThrough(board, cell, main === ACROSS ? DOWN : ACROSS),
  );
  const runs = [runThrough(board, at(tiles, 0).cell, main), ...crossing].filter(
    (run) => run.length > 1,
  );
  if (!board[MIDDLE]) return { fault: 'off-centre' };
  if (before[MIDDLE] && !runs.flat().some((cell) => before[cell])) return { fault: 'adrift' };
  if (runs.length === 0) return { fault: 'short' };

  function pointsOf(run: number[]): number {
    const fresh = (cell: number): Bonus => (before[cell] ? { letter: 1, word: 1 } : bonusAt(cell));
    const letters = sum(run.map((cell) => worthOf(at(board, cell)) * fresh(cell).letter));
    return run.reduce((points, cell) => points * fresh(cell).word, letters);
  }

  const extras =
    (tiles.length === RACK ? FULL_RACK_BONUS : 0) +
    (tiles.some(({ cell }) => cell === dragonfly) ? DRAGONFLY_BONUS : 0);
  return {
    words: runs.map((run) =>
      run
        .map((cell) => board[cell])
        .join('')
        .toLowerCase(),
    ),
    cells: runs.flat(),
    points: sum(runs.map(pointsOf)) + extras,
  };
}
