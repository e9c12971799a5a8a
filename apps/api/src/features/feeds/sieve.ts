import type { FeedKind, FeedReport } from '@playloft/contracts';
import { type FeedGame, readRow } from './rows';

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

  function refuse(message: string): [] {
    report.refused += 1;
    if (report.problems.length < MAX_PROBLEMS) report.problems.push({ row: report.read, message });
    return [];
  }

  function admit(row: unknown): FeedGame[] {
    report.read += 1;
    const game = readRow(kind, row);
    if (typeof game === 'string') return refuse(game);
    const firstRow = firstRows.get(game.externalId);
    if (firstRow) return refuse(`"${game.name}" repeats the id of row ${firstRow}`);
    firstRows.set(game.externalId, report.read);
    return [game];
  }
  return { report, sift: (rows) => rows.flatMap(admit) };
}
