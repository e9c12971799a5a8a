/** Bests, and the board entries that are their sums (functions/2-entries.sql). The caller holds the player's lock. */
import type { Transaction } from '../../../platform/database/client';

/** Writes a player's entries afresh from her bests. */
export async function sumBests(tx: Transaction, playerId: string, boards: string[]): Promise<void> {
  await tx.$executeRaw`SELECT sum_bests(ARRAY(
    SELECT (${playerId}::uuid, board)::player_board FROM unnest(${boards}::text[]) board GROUP BY board))`;
}

/** Makes each counted run its player's best, on those of its boards where it beats all others. */
export async function offerBests(
  tx: Transaction,
  offers: { id: string; board: string }[],
): Promise<void> {
  await tx.$executeRaw`SELECT offer_bests(ARRAY(
    SELECT (player_id, board, level, score, arrival, id, tenths)::bests
    FROM jsonb_to_recordset(${JSON.stringify(offers)}::jsonb) AS offer (id uuid, board text)
    JOIN runs USING (id)))`;
}
