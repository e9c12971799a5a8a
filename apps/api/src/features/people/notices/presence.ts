/** Who is here now, and how many newcomers come back. The latter is kept as counts alone. */
import { INBOX_POLL_MS, type ResponseOf } from '@playloft/contracts';
import { before, DAY_MS, isoDay, startOfDay } from '../../../platform/clock';
import type { Player, Presence } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { newcomerUntil } from '../accounts/players';

const RETURN_DAYS = [1, 7, 30];
/** A visit is written this often at most. */
const NOTED_EVERY_MS = 1.5 * INBOX_POLL_MS;
const ONLINE_MS = 3 * INBOX_POLL_MS;

export function isOnline(presence: Pick<Presence, 'seenAt'> | null, now: Date): boolean {
  return presence !== null && presence.seenAt > before(now, ONLINE_MS);
}

/** The first visit of a day adds one to a tally of her cohort's day: `returned_0` is its size. */
export async function noteVisit({ db, clock }: Services, player: Player): Promise<void> {
  const now = clock.now();
  const today = startOfDay(now);
  const last = await db.presence.findUnique({ where: { playerId: player.id } });
  if (last && last.seenAt >= today && last.seenAt > before(now, NOTED_EVERY_MS)) return;

  const cohortDay = last ? last.cohortDay : now < newcomerUntil(player) ? today : null;
  const days = cohortDay && (today.getTime() - cohortDay.getTime()) / DAY_MS;
  const isCounted =
    days !== null && [0, ...RETURN_DAYS].includes(days) && !(last && last.seenAt >= today);
  // Of two tabs that arrive together, one finds the row changed and counts nothing.
  await db.$executeRaw`
    WITH noted AS (
      INSERT INTO presences AS old (player_id, seen_at, cohort_day)
      VALUES (${player.id}::uuid, ${now}, ${cohortDay && isoDay(cohortDay)}::date)
      ON CONFLICT (player_id) DO UPDATE SET seen_at = excluded.seen_at
        WHERE old.seen_at = ${last?.seenAt ?? null}::timestamptz
      RETURNING cohort_day
    )
    INSERT INTO tallies (day, name, count)
    SELECT cohort_day, ${`returned_${days}`}, 1 FROM noted WHERE ${isCounted}
    ON CONFLICT (day, name) DO UPDATE SET count = tallies.count + 1`;
}

/** For each of the return days, the cohorts for which it fell in the last `days` whole days. */
export async function retentionOf(
  { db, clock }: Services,
  days: number,
): Promise<ResponseOf<'admin/get_retention'>> {
  const today = startOfDay(clock.now());
  const cohorts = [];
  for (const after of RETURN_DAYS) {
    const day = { gte: before(today, (after + days) * DAY_MS), lt: before(today, after * DAY_MS) };
    const total = async (name: string): Promise<number> =>
      (await db.tally.aggregate({ where: { name, day }, _sum: { count: true } }))._sum.count ?? 0;
    cohorts.push({
      after_days: after,
      players: await total('returned_0'),
      returned: await total(`returned_${after}`),
    });
  }
  return { cohorts };
}
