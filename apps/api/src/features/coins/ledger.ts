/** The only way that coins move. The caller holds the player's lock. */
import { PERIODS } from '@playloft/contracts';
import { type CoinReason, one, type Transaction } from '../../platform/database/client';
import { coinBoard, spanOf } from '../boards/names';

export interface Posting {
  playerId: string;
  amount: number;
  reason: CoinReason;
  /** What it pays for. The database refuses a second posting with the same reason and subject. */
  subject: string | null;
  /** Shown in the player's coin history. */
  note: string;
  createdAt: Date;
  countsAt?: Date;
}

const ALL_TIME = { start: new Date(0), end: new Date('9999-01-01') };

/**
 * Writes a player's entries afresh on the coin boards that cover a time. She reached her sum with
 * the last posting that still stands, so a void also gives back her old place among equals.
 */
export async function sumLedger(tx: Transaction, playerId: string, time: Date): Promise<void> {
  const periods = PERIODS.map((period) => ({
    board: coinBoard(period, time),
    ...(period === 'all' ? ALL_TIME : spanOf(period, time)),
  }));
  await tx.$executeRaw`/* prepared */
    WITH mine AS (
      SELECT * FROM ledger WHERE player_id = ${playerId}::uuid
    ), sums AS (
      SELECT board, sum(amount) AS score, max(id) FILTER (
        WHERE subject IS NULL OR subject NOT IN (SELECT subject FROM mine WHERE reason = 'void')
      ) AS arrival, max(id) AS latest
      FROM json_to_recordset(${JSON.stringify(periods)}::json)
        AS period (board text, start timestamptz, "end" timestamptz)
      JOIN mine ON counts_at >= period.start AND counts_at < period."end"
      GROUP BY board
    ), emptied AS (
      DELETE FROM board_entries
      WHERE player_id = ${playerId}::uuid AND board IN (SELECT board FROM sums WHERE score <= 0)
    )
    INSERT INTO board_entries (player_id, board, score, seniority)
    SELECT ${playerId}::uuid, board, score, -coalesce(arrival, latest) FROM sums
    WHERE score > 0 AND (SELECT banned_at IS NULL FROM players WHERE id = ${playerId}::uuid)
    ON CONFLICT (player_id, board) DO UPDATE
      SET score = excluded.score, seniority = excluded.seniority`;
}

/** Adds a line to the ledger, whose trigger moves the balance, and updates the coin boards. */
export async function post(tx: Transaction, posting: Posting): Promise<void> {
  const { playerId, amount, reason, subject, note, createdAt, countsAt = createdAt } = posting;
  await tx.$executeRaw`/* prepared */
    INSERT INTO ledger (player_id, amount, reason, subject, note, created_at, counts_at)
    VALUES (${playerId}::uuid, ${amount}, ${reason}::"CoinReason", ${subject}, ${note}, ${createdAt}, ${countsAt})`;
  await sumLedger(tx, playerId, countsAt);
}

/** What counts against the daily cap: runs only, voided ones included. */
export async function earnedOn(db: Transaction, playerId: string, day: Date): Promise<number> {
  const { start, end } = spanOf('day', day);
  const { earned } = await one(db.$queryRaw<{ earned: number }[]>`/* prepared */
    SELECT coalesce(sum(amount), 0)::int AS earned FROM ledger
    WHERE player_id = ${playerId}::uuid AND reason = 'run' AND counts_at >= ${start} AND counts_at < ${end}`);
  return earned;
}
