/** Bests, and the board entries that are their sums (migration 0007). The caller holds the player's lock. */
import type { Transaction } from '../../platform/database/client';

/** Writes a player's entries afresh from her bests. */
export async function sumBests(tx: Transaction, playerId: string, boards: string[]): Promise<void> {
  await tx.$executeRaw`SELECT sum_bests(ARRAY(
    SELECT (${playerId}::uuid, board)::player_board FROM unnest(${boards}::text[]) board GROUP BY board))`;
}

/** Makes a counted run its player's best on each board where it beats the old one. */
export async function offerBest(tx: Transaction, runId: string, boards: string[]): Promise<void> {
  await tx.$executeRaw`SELECT offer_bests(ARRAY(
    SELECT (player_id, board, level, score, arrival, id)::bests
    FROM runs, unnest(${boards}::text[]) board WHERE id = ${runId}::uuid))`;
}
