import type { BoardEntry, Transaction } from '../../../platform/database/client';

/** A place on a board. Higher scores come first, and among equals the higher tiebreak. */
export interface Key {
  score: number;
  tiebreak: number;
}

export interface Standing extends Key {
  rank: number;
  /** How far ahead the next place is. Null in first place. */
  gap: number | null;
  runId: string | null;
  tenths: number | null;
}

/** Where a player stands, if she is on the board. */
export async function standingOf(
  db: Transaction,
  board: string,
  playerId: string,
): Promise<Standing | undefined> {
  const [standing] = await db.$queryRaw<Standing[]>`/* prepared */
    SELECT score, tiebreak::float8, tenths_in(tiebreak) AS tenths, run_id AS "runId",
      board_rank(board, score, tiebreak) AS rank,
      (SELECT ahead.score - mine.score FROM board_entries ahead
       WHERE ahead.board = mine.board
         AND (ahead.score, ahead.tiebreak) > (mine.score, mine.tiebreak)
       ORDER BY ahead.score, ahead.tiebreak LIMIT 1) AS gap
    FROM board_entries mine
    WHERE player_id = ${playerId}::uuid AND board = ${board}`;
  return standing;
}

export function leadersOf(db: Transaction, board: string, count: number): Promise<BoardEntry[]> {
  const orderBy = [{ score: 'desc' as const }, { tiebreak: 'desc' as const }];
  return db.boardEntry.findMany({ where: { board }, orderBy, take: count });
}
