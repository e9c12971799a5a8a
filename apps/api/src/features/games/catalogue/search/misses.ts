/** The searches that found nothing, which tell an operator what to add or to tag. */
import { before, DAY_MS, HOUR_MS, isoDay } from '../../../../platform/clock';
import { literally } from '../../../../platform/database/client';
import type { Handlers } from '../../../../platform/http/handler';
import { readPage } from '../../../../platform/paging';
import { plainLine } from '../../../../platform/text';
import { isWithin, type Limit } from '../../../../platform/throttle';
import type { Services } from '../../../../services';
import { audited } from '../../../people/staff/audit';
import { type Search, searchOf } from './index';

const KEPT_DAYS = 90;
const MOST_KEPT = 5000;
const MOST_LETTERS = 100;
const FROM_ONE_ADDRESS: Limit = { name: 'missed searches', most: 300, windowMs: HOUR_MS };
/** An address or a phone number that was typed into the wrong box would point at a person. */
const PERSONAL = /@|\d(\W*\d){5}/;

/** Whether no game answers it, and the first that is offered. */
function outcomeOf({ snapshot, find }: Search, query: string): { isMiss: boolean; first?: string } {
  const { match, places } = find(
    query,
    snapshot.forOthers.select({ listing: 'all-games' }).holds,
    1,
  );
  return { isMiss: match === 'nearest', first: snapshot.cards[places[0] ?? -1]?.name };
}

export const missHandlers = {
  async 'games/record_missed_search'(request, context) {
    const query = plainLine(request.query, MOST_LETTERS).normalize().toLowerCase();
    if (!query || PERSONAL.test(query)) return {};
    if (!outcomeOf(await searchOf(context), query).isMiss) return {};
    if (!(await isWithin(context, FROM_ONE_ADDRESS, context.address))) return {};
    await context.db.$executeRaw`
      INSERT INTO missed_searches AS old (query, count, last_day)
      VALUES (${query}, 1, ${isoDay(context.clock.now())}::date)
      ON CONFLICT (query) DO UPDATE SET count = old.count + 1, last_day = excluded.last_day`;
    return {};
  },

  async 'admin/list_missed_searches'({ query, ...page }, context) {
    const where = { query: { contains: literally(query.toLowerCase()) } };
    const { rows, next_cursor } = await readPage(page, (window) =>
      context.db.missedSearch.findMany({
        where,
        orderBy: [{ count: 'desc' }, { lastDay: 'desc' }, { query: 'asc' }],
        ...window,
      }),
    );
    const search = await searchOf(context);
    const searches = rows.map(({ query: words, count, lastDay }) => {
      const { isMiss, first = null } = outcomeOf(search, words);
      return { query: words, count, last_day: isoDay(lastDay), found: !isMiss, first_game: first };
    });
    return { searches, total: await context.db.missedSearch.count({ where }), next_cursor };
  },

  async 'admin/delete_missed_search'({ query }, context) {
    // The audit log is kept for good, so the words stay out of it.
    await audited(context, { action: 'delete', subject: 'a missed search' }, (tx) =>
      tx.missedSearch.deleteMany({ where: { query } }),
    );
    return {};
  },
} satisfies Partial<Handlers>;

export async function expireMissedSearches({ db, clock }: Services): Promise<void> {
  const lastOldDay = isoDay(before(clock.now(), KEPT_DAYS * DAY_MS));
  await db.$executeRaw`
    DELETE FROM missed_searches WHERE last_day <= ${lastOldDay}::date OR query IN (
      SELECT query FROM missed_searches ORDER BY count DESC, last_day DESC OFFSET ${MOST_KEPT})`;
}
