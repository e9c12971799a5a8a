/** Imports run in batches that each commit, so one that is cut short simply runs again. */
import type { FeedReport } from '@playloft/contracts';
import { fromPrisma } from 'pg-boss';
import { after, before, HOUR_MS, MINUTE_MS } from '../../../platform/clock';
import { type Feed, Prisma, type Transaction } from '../../../platform/database/client';
import { Failure, messageOf, refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import { prepareSearch } from '../catalogue/search';
import { MAX_FEED_ROWS } from './document';
import { mergeGames } from './merge';
import { pagesOf } from './pages';
import { createSieve } from './sieve';

export interface Importing {
  fallback?: string;
  onProgress?: (report: FeedReport) => void;
}

const BATCH_ROWS = 1000;
/** An import that has been silent for this long has died with its process. */
const SILENCE_MS = 10 * MINUTE_MS;

function atRest(now: Date): Prisma.FeedWhereInput {
  return {
    OR: [{ status: { in: ['idle', 'failed'] } }, { touchedAt: { lt: before(now, SILENCE_MS) } }],
  };
}

async function importRows(
  services: Services,
  feed: Feed,
  { fallback, onProgress }: Importing,
): Promise<FeedReport> {
  const { db, clock } = services;
  const { report, sift } = createSieve(feed.kind);
  const merging = {
    feed,
    fallback,
    now: clock.now(),
    isChosenOnly: services.design.current().chosen_games_only,
  };
  for await (const { rows, isLast } of pagesOf(services, feed)) {
    if (report.read + rows.length > MAX_FEED_ROWS)
      throw refusal(`A feed may have ${MAX_FEED_ROWS} rows`);
    if (isLast) report.total = report.read + rows.length;
    for (let start = 0; start < rows.length; start += BATCH_ROWS) {
      const games = sift(rows.slice(start, start + BATCH_ROWS));
      await db.$transaction(async (tx) => {
        const { added, updated, unchanged } = await mergeGames(tx, merging, games);
        report.added += added;
        report.updated += updated;
        report.unchanged += unchanged;
        await tx.feed.update({ where: { id: feed.id }, data: { report, touchedAt: clock.now() } });
      });
      onProgress?.(report);
    }
  }
  // Plans that suited fifty games do not suit thousands, and the embedded database never looks.
  if (report.added >= BATCH_ROWS) {
    await db.$executeRaw`ANALYZE games`;
    // A GIN index keeps new rows in a list that every lookup reads, until this or the next vacuum.
    await db.$executeRaw`SELECT gin_clean_pending_list('games_aliases_idx')`;
  }
  return { ...report, total: report.read };
}

export async function importFeed(
  services: Services,
  id: number,
  importing: Importing = {},
): Promise<FeedReport> {
  const { db, clock } = services;
  const [feed] = await db.feed.updateManyAndReturn({
    where: { id, OR: [{ status: 'queued' }, atRest(clock.now())] },
    data: { status: 'importing', error: null, report: Prisma.DbNull, touchedAt: clock.now() },
  });
  if (!feed) throw refusal('This feed is being imported already');
  const finish = (data: Prisma.FeedUpdateManyMutationInput): Promise<unknown> =>
    db.feed.updateMany({ where: { id }, data: { ...data, touchedAt: clock.now() } });
  try {
    const report = await importRows(services, feed, importing);
    await finish({ status: 'idle', report, importedAt: clock.now() });
    return report;
  } catch (error) {
    const reason =
      error instanceof Failure ? error.message : 'It was interrupted. The log says why.';
    await finish({ status: 'failed', error: reason });
    throw error;
  }
}

/** Does nothing if an import is waiting or under way. */
export async function queueImport(
  { jobs, clock }: Services,
  tx: Transaction,
  id: number,
): Promise<void> {
  const { count } = await tx.feed.updateMany({
    where: { id, ...atRest(clock.now()) },
    data: { status: 'queued', error: null, touchedAt: clock.now() },
  });
  if (count > 0) await jobs.send('import-feed', { id }, { db: fromPrisma(tx) });
}

/** The job: queues the feeds whose refresh is due, and those whose import has died. */
export async function refreshFeeds(services: Services): Promise<void> {
  const now = services.clock.now();
  for (const { id, status, url, refreshHours, touchedAt } of await services.db.feed.findMany({
    where: atRest(now),
  })) {
    const hasDied = status === 'queued' || status === 'importing';
    const isDue =
      url && refreshHours && (!touchedAt || after(touchedAt, refreshHours * HOUR_MS) <= now);
    if (hasDied || isDue) await services.db.$transaction((tx) => queueImport(services, tx, id));
  }
}

export async function startImporting(services: Services): Promise<void> {
  await services.jobs.work<{ id: number }>(
    'import-feed',
    { pollingIntervalSeconds: 1 },
    async (batch) => {
      for (const { data } of batch) {
        await importFeed(services, data.id).catch((error: unknown) =>
          services.log.warn({ feed: data.id, reason: messageOf(error) }, 'A feed was not imported'),
        );
      }
      await prepareSearch(services);
    },
  );
}
