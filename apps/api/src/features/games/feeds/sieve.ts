import type { FeedKind, FeedReport } from '@playloft/contracts';
import { type FeedGame, readRow } from './rows';
import { PLACE, type Place } from './sheet';

const MAX_PROBLEMS = 100;

/** Reads a feed's rows in turn. A bad one goes into the report, and the rest go on. */
export interface Sieve {
  report: FeedReport;
  sift: (rows: unknown[]) => FeedGame[];
}

export function createSieve(kind: FeedKind): Sieve {
  const report: FeedReport = {
    read: 0,
    total: null,
    added: 0,
    updated: 0,
    unchanged: 0,
    refused: 0,
    problems: [],
  };
  const firstRows = new Map<string, number>();

  function refuse(row: number, message: string): [] {
    report.refused += 1;
    if (report.problems.length < MAX_PROBLEMS) report.problems.push({ row, message });
    return [];
  }

  function admit(fields: unknown): FeedGame[] {
    report.read += 1;
    const { row = report.read, fault }: Partial<Place> = Object(fields)[PLACE] ?? {};
    const game = fault ?? readRow(kind, fields);
    if (typeof game === 'string') return refuse(row, game);
    const firstRow = firstRows.get(game.externalId);
    if (firstRow) return refuse(row, `"${game.name}" repeats the game of row ${firstRow}`);
    firstRows.set(game.externalId, row);
    return [game];
  }
  return { report, sift: (rows) => rows.flatMap(admit) };
}
