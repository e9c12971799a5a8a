/** How coins move, but for a run's own (see runs/count.ts). The caller holds the player's lock. */
import { PERIODS } from '@playloft/contracts';
import { type CoinReason, one, type Transaction } from '../../platform/database/client';
import { coinBoard, type Span, spanOf } from '../boards/names';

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

/** The coin boards that cover a time, each with its span. */
export function coinBoardsAt(time: Date): ({ board: string } & Span)[] {
  return PERIODS.map((period) => ({
    board: coinBoard(period, time),
    ...(period === 'all' ? ALL_TIME : spanOf(period, time)),
  }));
}

/** Writes a player's entries afresh on the coin boards that cover a time. */
export async function sumLedger(tx: Transaction, playerId: string, time: Date): Promise<void> {
  const boards = JSON.stringify(coinBoardsAt(time));
  await tx.$executeRaw`SELECT sum_ledgers(ARRAY[(${playerId}::uuid, ${boards}::jsonb)::player_periods])`;
}

/** Adds a line to the ledger, whose trigger moves the balance, and updates the coin boards. */
export async function post(tx: Transaction, posting: Posting): Promise<void> {
  const countsAt = posting.countsAt ?? posting.createdAt;
  await tx.ledgerEntry.createMany({ data: { ...posting, countsAt } });
  await sumLedger(tx, posting.playerId, countsAt);
}

/** What counts against the daily cap. */
export async function earnedOn(db: Transaction, playerId: string, day: Date): Promise<number> {
  const { earned } = await one(db.$queryRaw<{ earned: number }[]>`
    SELECT earned_on(${playerId}::uuid, ${spanOf('day', day).start}::timestamptz) AS earned`);
  return earned;
}
