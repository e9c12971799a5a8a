/** Bests, and the board entries that are their sums (migration 0005). The caller holds the player's lock. */
import type { Transaction } from '../../platform/database/client';

/** Writes a player's entries afresh from her bests. */
export async function sumBests(tx: Transaction, playerId: string, boards: string[]): Promise<void> {
  await tx.$executeRaw`SELECT sum_bests(${playerId}::uuid, ${boards}::text[])`;
}

/** Makes a counted run its player's best on each board where it beats the old one. */
export async function offerBest(tx: Transaction, runId: string, boards: string[]): Promise<void> {
  await tx.$executeRaw`SELECT offer_best(runs, ${boards}::text[]) FROM runs WHERE id = ${runId}::uuid`;
}
