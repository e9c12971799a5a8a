import type { RunReceipt } from '@playloft/contracts';
import { t } from '../../../messages';
import { batched, uuidList } from '../../../platform/database/batch';
import type { Game, Run } from '../../../platform/database/client';
import { Failure, notFound } from '../../../platform/failure';

/** What verifying and recording need of a run and its game. */
export interface IssuedRun extends Omit<
  Run,
  'sealedUntil' | 'fault' | 'finishedAt' | 'arrival' | 'score' | 'tenths'
> {
  game: Pick<Game, 'slug' | 'name' | 'installed' | 'earnsCoins' | 'categories'>;
}

export function noSuchRun(): Failure {
  return notFound(t('There is no such run. It may have expired.'));
}

export function checkOwner<Found extends Pick<Run, 'playerId'>>(
  run: Found | null | undefined,
  player: { id: string },
): Found {
  if (!run) throw noSuchRun();
  if (run.playerId !== player.id) throw new Failure(403, t('This run is not yours'));
  return run;
}

/** The first answer to a finished run. */
export function receiptOf(run: Pick<Run, 'receipt'>): RunReceipt {
  return run.receipt as RunReceipt;
}

export const findTicket = batched(async (db, runIds) => {
  const tickets = await db.$queryRaw<IssuedRun[]>`/* prepared */
    SELECT runs.id, player_id AS "playerId", game_id AS "gameId", rules_version AS "rulesVersion",
      seed, level, options, event_id AS "eventId", challenge_day AS "challengeDay",
      started_at AS "startedAt", status::text, refusals, receipt, practice,
      json_build_object('slug', slug, 'name', name, 'installed', installed, 'earnsCoins', earns_coins,
        'categories', categories) AS game
    FROM runs JOIN games ON games.id = game_id WHERE runs.id = ANY (${uuidList(runIds)})`;
  return new Map(tickets.map((ticket) => [ticket.id, ticket]));
});
