/** A list of games in a spreadsheet, as rows like those of any other feed. */
import { readSheet, type SheetRow } from '../../../platform/sheet';
import { fieldsOf, namesAGame } from './fields';

/** Where a row stands in its sheet, and what is wrong with its shape. */
export const PLACE = Symbol('place');
export type Place = Omit<SheetRow, 'cells'>;

function isHeader(cells: string[]): boolean {
  return namesAGame(fieldsOf(Object.fromEntries(cells.map((name) => [name, '']))));
}

/** Undefined for text that is no such sheet. */
export function readListSheet(text: string, mostRows: number): object[] | undefined {
  return readSheet(text, isHeader, mostRows)?.map(({ cells, ...place }) => ({
    ...cells,
    [PLACE]: place,
  }));
}
