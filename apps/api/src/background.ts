import { startBackingUp } from './features/console/backups/nightly';
import { startPushing } from './features/people/notices/push';
import { foldBoards } from './features/play/boards/buckets';
import { prepareSearch } from './features/games/catalogue/search';
import { closeEvents } from './features/play/events/closing';
import { refreshFeeds, startImporting } from './features/games/feeds/importing';
import { startSendingNewsletters } from './features/site/newsletter/sending';
import { catchUpWithReversals } from './features/store/news';
import { settleOrders } from './features/store/settle';
import { startTimekeeper } from './features/together/matches/timekeeper';
import { SECOND_MS } from './platform/clock';
import { isDiskFull } from './platform/disk';
import { startDiskCare } from './platform/disk-care';
import { startDiscarding } from './platform/files/discard';
import { schedule } from './platform/jobs';
import { startMailing } from './platform/mail/outbox';
import type { Services } from './services';
import { tidy } from './tidy';
import { togetherPlugins } from './together-plugins';

const FOLD_EVERY_MS = 5 * SECOND_MS;

/** Starts the work that no request waits for. Returns what stops it. */
export async function startBackground(services: Services): Promise<() => Promise<void>> {
  void prepareSearch(services);
  await startMailing(services);
  await startPushing(services);
  await schedule(services.jobs, 'close-events', '* * * * *', () => closeEvents(services));
  // An event may have ended while no server was running.
  await services.jobs.send('close-events');
  await schedule(services.jobs, 'settle-orders', '*/5 * * * *', () => settleOrders(services));
  await schedule(services.jobs, 'read-reversals', '22 * * * *', () =>
    catchUpWithReversals(services),
  );
  await schedule(services.jobs, 'refresh-feeds', '*/5 * * * *', () => refreshFeeds(services));
  await startImporting(services);
  await startSendingNewsletters(services);
  await startDiscarding(services);
  await schedule(services.jobs, 'tidy', '7 * * * *', () => tidy(services));
  await startBackingUp(services);
  const stopDiskCare = await startDiskCare(services);
  const stopTimekeeper = startTimekeeper({ ...services, plugins: togetherPlugins });

  // Too frequent for a job, and harmless to miss: it keeps ranks quick, not correct.
  const folding = setInterval(() => {
    foldBoards(services.db).catch((error: unknown) => {
      if (!isDiskFull(error)) services.log.warn(error, 'Boards were not folded');
    });
  }, FOLD_EVERY_MS);
  return () => {
    clearInterval(folding);
    stopDiskCare();
    return stopTimekeeper();
  };
}
