/** How many of a game's players have each of its achievements. */
import { sum } from '@playloft/engine/rules';
import { MINUTE_MS } from '../../../platform/clock';
import type { Database } from '../../../platform/database/client';
import type { Services } from '../../../services';

/** By an achievement's key its owners, and by a game's slug, or `SITE`, its players. */
export type Census = Map<string, number>;

/** A count of more rows than this is kept for a while. A smaller site's is always exact. */
const MANY_ROWS = 20_000;
const KEPT_MS = 10 * MINUTE_MS;

const kept = new WeakMap<Database, { untilMs: number; census: Census }>();

async function takeCensus(db: Database): Promise<Census> {
  const rows = await db.$queryRaw<{ key: string; count: number }[]>`
    SELECT game || '/' || achievement AS key, count(*)::int FROM badges GROUP BY game, achievement
    UNION ALL SELECT game, count(*)::int FROM (
      SELECT player_id, game FROM game_progress
      UNION SELECT player_id, slug FROM worlds JOIN games ON games.id = game_id
    ) played GROUP BY game
    UNION ALL SELECT '', count(*)::int FROM careers`;
  return new Map(rows.map(({ key, count }) => [key, count]));
}

export async function censusOf({ db, clock }: Services): Promise<Census> {
  const nowMs = clock.now().getTime();
  const last = kept.get(db);
  if (last && nowMs < last.untilMs) return last.census;

  // On a large site, others have the old figures while the new ones are counted.
  if (last) last.untilMs = nowMs + MINUTE_MS;
  const census = await takeCensus(db);
  if (sum([...census.values()]) > MANY_ROWS) kept.set(db, { untilMs: nowMs + KEPT_MS, census });
  return census;
}
