/** Nine cells, row by row. Each holds a side, or is EMPTY; a whole small board may also be DRAWN. */
import { range } from '@playloft/engine/rules';

export const EMPTY = -1;
export const DRAWN = 2;
export const NINE = range(9);

export const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
] as const;

export type Line = (typeof LINES)[number];

/** Three of one side's in a row, among the nine cells from `start`. */
export function lineIn(cells: readonly number[], start = 0): Line | undefined {
  return LINES.find(([one, two, three]) => {
    const held = cells[start + one];
    return (
      (held === 0 || held === 1) && held === cells[start + two] && held === cells[start + three]
    );
  });
}

/** Who has won those nine, or DRAWN, or EMPTY while they are open. */
export function ownerOf(cells: readonly number[], start = 0): number {
  const line = lineIn(cells, start);
  if (line) return cells[start + line[0]] ?? EMPTY;
  return NINE.some((cell) => cells[start + cell] === EMPTY) ? EMPTY : DRAWN;
}

/** How many of its lines a side has two of, with the third still open. */
export function threatsIn(cells: readonly number[], side: number, start = 0): number {
  let threats = 0;
  for (const line of LINES) {
    let [own, open] = [0, 0];
    for (const cell of line) {
      own += Number(cells[start + cell] === side);
      open += Number(cells[start + cell] === EMPTY);
    }
    threats += Number(own === 2 && open === 1);
  }
  return threats;
}

/** One board, or nine. With nine, the cell that is played names the board for the next move. */
export interface Boards {
  cells: number[];
  owners: number[];
  last: number | null;
}

export function blankBoards(count: number): Boards {
  return {
    cells: range(9 * count).map(() => EMPTY),
    owners: range(count).map(() => EMPTY),
    last: null,
  };
}

/** Three small boards in a row win. So does the only board. */
export function winnerOf({ owners }: Boards): number {
  return owners.length === 1 ? (owners[0] ?? EMPTY) : ownerOf(owners);
}

/** A move that names a finished board frees the next player to choose any. */
export function openBoards({ owners, last }: Boards): number[] {
  const named = (last ?? -1) % 9;
  if (owners[named] === EMPTY) return [named];
  return range(owners.length).filter((board) => owners[board] === EMPTY);
}

export function openCells(boards: Boards): number[] {
  const cells: number[] = [];
  if (winnerOf(boards) !== EMPTY) return cells;
  for (const board of openBoards(boards))
    for (const cell of NINE)
      if (boards.cells[9 * board + cell] === EMPTY) cells.push(9 * board + cell);
  return cells;
}

export function mark(boards: Boards, cell: number, side: number): void {
  const board = Math.floor(cell / 9);
  boards.cells[cell] = side;
  boards.owners[board] = ownerOf(boards.cells, 9 * board);
  boards.last = cell;
}
