/** Bests, and the board entries that are their sums. The caller holds the player's lock. */
import type { Transaction } from '../../platform/database/client';

export interface Contender {
  id: string;
  playerId: string;
  level: number;
  score: number;
  arrival: bigint;
}

/** Writes a player's entries afresh from her bests. A sum was reached when its last part was. */
export async function sumBests(tx: Transaction, playerId: string, boards: string[]): Promise<void> {
  await tx.$executeRaw`/* prepared */
    INSERT INTO board_entries (player_id, board, score, seniority, run_id)
    SELECT player_id, board, sum(score), -max(arrival),
      (array_agg(run_id ORDER BY score DESC, arrival))[1]
    FROM bests
    WHERE player_id = ${playerId}::uuid AND board = ANY (${boards})
      AND (SELECT banned_at IS NULL FROM players WHERE id = ${playerId}::uuid)
    GROUP BY player_id, board
    ON CONFLICT (player_id, board) DO UPDATE
      SET score = excluded.score, seniority = excluded.seniority, run_id = excluded.run_id`;
}

/** Makes a run the player's best on each board where it beats the old one. Equalling is not enough. */
export async function offerBest(tx: Transaction, run: Contender, boards: string[]): Promise<void> {
  const improved = await tx.$queryRaw<{ board: string }[]>`/* prepared */
    INSERT INTO bests (player_id, board, level, score, arrival, run_id)
    SELECT ${run.playerId}::uuid, unnest(${boards}::text[]), ${run.level}::int, ${run.score}::int,
      ${run.arrival}::bigint, ${run.id}::uuid
    ON CONFLICT (player_id, board, level) DO UPDATE
      SET score = excluded.score, arrival = excluded.arrival, run_id = excluded.run_id
      WHERE excluded.score > bests.score
    RETURNING board`;
  if (improved.length === 0) return;
  const changed = improved.map(({ board }) => board);
  await sumBests(tx, run.playerId, changed);
}
