/** A table as a spreadsheet saves it: any of its separators, and titles or gaps above the header. */
import { parse } from 'csv-parse/sync';
import { messageOf, refusal } from './failure';
import { kindOfBytes } from './file-kind';
import { plainLine } from './text';

export interface SheetRow {
  /** As a spreadsheet counts them. */
  row: number;
  /** By their columns' headings. */
  cells: Record<string, string>;
  /** What is wrong with its shape. */
  fault: string | undefined;
}

type HeaderTest = (cells: string[]) => boolean;

const SEPARATORS = [',', ';', '\t', '|'];
const HEADER_WITHIN_ROWS = 30;
const MAX_ROW_LENGTH = 100_000;

/** `advice` says how to save a file that is refused. */
export async function decodeUtf8(bytes: Buffer, advice: string): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // A byte-order mark of UTF-16 also begins an MP3.
    const kind = await kindOfBytes(bytes);
    throw refusal(
      `This is ${kind && kind.ext !== 'mp1' ? kind.name : 'not UTF-8 text'}. ${advice}`,
    );
  }
}

function readCells(text: string, delimiter: string, to: number): string[][] {
  try {
    return parse(text, {
      delimiter,
      to,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      max_record_size: MAX_ROW_LENGTH,
    });
  } catch (error) {
    throw refusal(`This CSV cannot be read: ${plainLine(messageOf(error), 200)}`);
  }
}

function rowOf(header: string[], cells: string[], row: number): SheetRow {
  const isTooLong = cells.slice(header.length).some((cell) => cell.trim() !== '');
  const fault = isTooLong
    ? 'It has more cells than the header. Put quotes around text that holds a separator.'
    : undefined;
  const named = header.slice(0, cells.length).map((name, column) => [name, cells[column]]);
  return { row, cells: Object.fromEntries(named), fault };
}

/** Undefined for text that has no such header. */
export function readSheet(
  text: string,
  isHeader: HeaderTest,
  mostRows: number,
): SheetRow[] | undefined {
  const top = text.split(/\r\n?|\n/, HEADER_WITHIN_ROWS);
  const delimiter = SEPARATORS.find((separator) =>
    top.some((line) => isHeader(line.split(separator))),
  );
  if (!delimiter) return undefined;
  const table = readCells(text, delimiter, mostRows + 1);
  if (table.length > mostRows) throw refusal(`A sheet may have ${mostRows} rows`);
  const headerAt = table.findIndex(isHeader);
  const header = table[headerAt];
  if (!header) return undefined;
  return table.flatMap((cells, index) => {
    const isData = index > headerAt && cells.some((cell) => cell.trim() !== '') && !isHeader(cells);
    return isData ? rowOf(header, cells, index + 1) : [];
  });
}
