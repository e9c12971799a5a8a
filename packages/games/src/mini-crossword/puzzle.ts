/** The grids and their clues, which stay in English as the word games' words do. */
import { at, cellBeyond, flood, range } from '@playloft/engine/rules';
import clues from './clues.json' with { type: 'json' };
import grids from './grids.json' with { type: 'json' };

/** Those of each size are in order of how little their crossings give away. */
export const GRIDS: readonly string[] = grids;
export const BLOCK = '#';

const CLUES: ReadonlyMap<string, string> = new Map(
  clues.map((line) => [line.slice(0, line.indexOf(':')), line.slice(line.indexOf(':') + 2)]),
);

export interface Entry {
  number: number;
  isAcross: boolean;
  cells: number[];
  word: string;
  clue: string;
}

export interface Puzzle {
  size: number;
  /** A letter or a block for each cell. */
  answers: string[];
  /** Those across come first. */
  entries: Entry[];
}

export function puzzleOf(grid: number): Puzzle {
  const rows = at(GRIDS, grid).split(' ');
  const [size, answers] = [rows.length, rows.join('').split('')];
  const isOpen = (cell: number | undefined): cell is number =>
    cell !== undefined && answers[cell] !== BLOCK;

  function runsOf(columns: number, down: number): number[][] {
    const beyond = (cell: number, way: number): number | undefined =>
      cellBeyond({ columns: size, rows: size }, cell, [way * columns, way * down]);
    return range(answers.length)
      .filter((cell) => isOpen(cell) && !isOpen(beyond(cell, -1)))
      .map((start) => flood(start, (cell) => [beyond(cell, 1)].filter(isOpen)))
      .filter((cells) => cells.length > 1);
  }

  const [across, down] = [runsOf(1, 0), runsOf(0, 1)];
  const starts = range(answers.length).filter((cell) =>
    [...across, ...down].some(([first]) => first === cell),
  );
  const entries = [...across, ...down].map((cells) => {
    const word = cells.map((cell) => answers[cell]).join('');
    return {
      cells,
      word,
      clue: CLUES.get(word) ?? '',
      number: starts.indexOf(at(cells, 0)) + 1,
      isAcross: across.includes(cells),
    };
  });
  return { size, answers, entries };
}
