/** A list of games as a spreadsheet saves it: any of its separators, and titles or gaps above the header. */
import { parse } from 'csv-parse/sync';
import { messageOf, refusal } from '../../../platform/failure';
import { plainLine } from '../../../platform/text';
import { fieldsOf, namesAGame } from './fields';

/** Where a row stands in its sheet, and what is wrong with its shape. */
export const PLACE = Symbol('place');

export interface SheetRow {
  [PLACE]: { row: number; fault: string | undefined };
  [column: string]: string;
}

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_WITHIN_ROWS = 30;
const MAX_ROW_LENGTH = 100_000;

function readCells(text: string, delimiter: string, to: number): string[][] {
  return parse(text, {
    delimiter,
    to,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    max_record_size: MAX_ROW_LENGTH,
  });
}

function isHeader(cells: string[]): boolean {
  return namesAGame(fieldsOf(Object.fromEntries(cells.map((name) => [name, '']))));
}

function hasHeader(text: string, delimiter: string): boolean {
  const lines = text.split(/\r\n?|\n/, HEADER_WITHIN_ROWS);
  return lines.some((line) => isHeader(line.split(delimiter)));
}

function rowOf(header: string[], cells: string[], row: number): SheetRow {
  const isTooLong = cells.slice(header.length).some((cell) => cell.trim() !== '');
  const fault = isTooLong
    ? 'It has more cells than the header. Put quotes around text that holds a separator.'
    : undefined;
  const named = header.map((name, column) => [name, cells[column] ?? '']);
  return { ...Object.fromEntries(named), [PLACE]: { row, fault } };
}

/** Undefined for text that is no such sheet. */
export function readSheet(text: string, mostRows: number): SheetRow[] | undefined {
  const delimiter = SEPARATORS.find((separator) => hasHeader(text, separator));
  if (!delimiter) return undefined;
  let table: string[][];
  try {
    table = readCells(text, delimiter, mostRows + 1);
  } catch (error) {
    throw refusal(`This CSV cannot be read: ${plainLine(messageOf(error), 200)}`);
  }
  if (table.length > mostRows) throw refusal(`A sheet may have ${mostRows} rows`);
  const headerAt = table.findIndex(isHeader);
  const header = table[headerAt];
  if (!header) return undefined;
  return table.flatMap((cells, index) => {
    const isGame = index > headerAt && cells.some((cell) => cell.trim() !== '') && !isHeader(cells);
    return isGame ? rowOf(header, cells, index + 1) : [];
  });
}
