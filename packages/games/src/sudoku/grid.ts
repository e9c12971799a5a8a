/** The grid's 81 cells and 27 units. A set of digits is a mask, with bit 1 to bit 9. */
import { at, range } from '@playloft/engine/rules';

export interface Unit {
  kind: 'row' | 'column' | 'box';
  cells: number[];
}

export const CELLS = range(81);
export const DIGITS = range(9).map((index) => index + 1);
const ALL_DIGITS = 0b11_1111_1110;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number =>
  3 * Math.floor(cell / 27) + Math.floor(columnOf(cell) / 3);

function unitsOf(kind: Unit['kind'], numberOf: (cell: number) => number): Unit[] {
  return range(9).map((number) => ({
    kind,
    cells: CELLS.filter((cell) => numberOf(cell) === number),
  }));
}

export const UNITS = [
  ...unitsOf('box', boxOf),
  ...unitsOf('row', rowOf),
  ...unitsOf('column', columnOf),
];

export function sees(cell: number, other: number): boolean {
  return (
    cell !== other &&
    (rowOf(cell) === rowOf(other) ||
      columnOf(cell) === columnOf(other) ||
      boxOf(cell) === boxOf(other))
  );
}

export const PEERS = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

export const has = (mask: number, digit: number): boolean => (mask & (1 << digit)) !== 0;
export const digitsIn = (mask: number): number[] => DIGITS.filter((digit) => has(mask, digit));

/** What each empty cell could hold, going by the digits that it sees. */
export function candidatesOf(digits: readonly number[]): number[] {
  return CELLS.map((cell) =>
    digits[cell]
      ? 0
      : at(PEERS, cell).reduce((mask, peer) => mask & ~(1 << at(digits, peer)), ALL_DIGITS),
  );
}
