/** How coins move: see functions/3-coins.sql. The caller holds the player's lock. */
import { PERIODS } from '@playloft/contracts';
import {
  type CoinReason,
  type LedgerEntry,
  one,
  type Transaction,
} from '../../../platform/database/client';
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
function coinBoardsAt(time: Date): ({ board: string } & Span)[] {
  return PERIODS.map((period) => ({
    board: coinBoard(period, time),
    ...(period === 'all' ? ALL_TIME : spanOf(period, time)),
  }));
}

/** Writes a player's entries afresh on the coin boards that cover a time. */
export async function recountCoins(tx: Transaction, playerId: string, time: Date): Promise<void> {
  const boards = JSON.stringify(coinBoardsAt(time));
  await tx.$executeRaw`SELECT recount_coins(${playerId}::uuid, ${boards}::jsonb)`;
}

/** What the SQL function `post_coins` takes. */
export function postingsJson(postings: Posting[]): string {
  return JSON.stringify(
    postings.map((posting) => {
      const countsAt = posting.countsAt ?? posting.createdAt;
      return { ...posting, countsAt, boards: coinBoardsAt(countsAt) };
    }),
  );
}

/** Adds a line to the ledger, whose trigger moves the balance, and updates the coin boards. */
export async function post(tx: Transaction, posting: Posting): Promise<void> {
  await tx.$executeRaw`SELECT post_coins(${postingsJson([posting])}::jsonb)`;
}

/** What counts against the daily cap. */
export async function earnedOn(db: Transaction, playerId: string, day: Date): Promise<number> {
  const { earned } = await one(db.$queryRaw<{ earned: number }[]>`
    SELECT earned_on(${playerId}::uuid, ${spanOf('day', day).start}::timestamptz) AS earned`);
  return earned;
}

/** Takes back what a posting paid, or what is left of it if the balance is lower. */
export async function takeBack(
  tx: Transaction,
  { playerId, amount, subject, countsAt }: LedgerEntry,
  note: string,
  now: Date,
): Promise<void> {
  const { coins } = await tx.player.findUniqueOrThrow({ where: { id: playerId } });
  if (coins === 0) return;
  const debit = -Math.min(amount, coins);
  await post(tx, {
    playerId,
    amount: debit,
    reason: 'void',
    subject,
    note,
    createdAt: now,
    countsAt,
  });
}
