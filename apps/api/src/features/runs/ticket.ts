import type { Database, Game, Run } from '../../platform/database/client';

/** What judging and counting need of a run and its game. */
export interface Ticket extends Omit<
  Run,
  'sealedUntil' | 'fault' | 'finishedAt' | 'arrival' | 'score'
> {
  game: Pick<Game, 'slug' | 'name' | 'installed' | 'earnsCoins'>;
}

export async function findTicket(db: Database, runId: string): Promise<Ticket | undefined> {
  const [ticket] = await db.$queryRaw<Ticket[]>`/* prepared */
    SELECT runs.id, player_id AS "playerId", game_id AS "gameId", rules_version AS "rulesVersion",
      seed, level, options, event_id AS "eventId", challenge_day AS "challengeDay",
      started_at AS "startedAt", status::text, refusals, receipt,
      json_build_object('slug', slug, 'name', name, 'installed', installed, 'earnsCoins', earns_coins) AS game
    FROM runs JOIN games ON games.id = game_id WHERE runs.id = ${runId}::uuid`;
  return ticket;
}
