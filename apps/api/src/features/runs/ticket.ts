import { batched, uuidList } from '../../platform/database/batch';
import type { Game, Run } from '../../platform/database/client';
import { type Failure, notFound } from '../../platform/failure';

/** What judging and counting need of a run and its game. */
export interface Ticket extends Omit<
  Run,
  'sealedUntil' | 'fault' | 'finishedAt' | 'arrival' | 'score'
> {
  game: Pick<Game, 'slug' | 'name' | 'installed' | 'earnsCoins'>;
}

export function noSuchRun(): Failure {
  return notFound('There is no such run. It may have expired.');
}

export const findTicket = batched(async (db, runIds) => {
  const tickets = await db.$queryRaw<Ticket[]>`/* prepared */
    SELECT runs.id, player_id AS "playerId", game_id AS "gameId", rules_version AS "rulesVersion",
      seed, level, options, event_id AS "eventId", challenge_day AS "challengeDay",
      started_at AS "startedAt", status::text, refusals, receipt,
      json_build_object('slug', slug, 'name', name, 'installed', installed, 'earnsCoins', earns_coins) AS game
    FROM runs JOIN games ON games.id = game_id WHERE runs.id = ANY (${uuidList(runIds)})`;
  return new Map(tickets.map((ticket) => [ticket.id, ticket]));
});
