import { OFFLINE_FILES_PATH } from '@playloft/contracts';
import { PREFIX } from '../../../shared/device/language';
import { KEPT_KEY } from '../../../shared/device/keptCache';
import { readText } from '../../../shared/device/storage';
import { SHELL_PATH } from './shell';

/** Workbox fetches these through the worker's own routes, which keep them. */
function keep(worker: ServiceWorker, urlsToCache: string[]): void {
  worker.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
}

export async function keepSite(worker: ServiceWorker, dataUrls: string[]): Promise<void> {
  keep(worker, [...new Set([SHELL_PATH, PREFIX + SHELL_PATH]), ...dataUrls]);

  // A first visit loads much before the worker is there to see it.
  const observer = new PerformanceObserver((list) => {
    const files = list.getEntries() as PerformanceResourceTiming[];
    const missed = files.filter(
      (file) =>
        file.workerStart === 0 &&
        (file.initiatorType !== 'fetch' || file.name.includes('/assets/')),
    );
    keep(
      worker,
      missed.map(({ name }) => name),
    );
  });
  observer.observe({ type: 'resource', buffered: true });

  const files: string[] = await (await fetch(OFFLINE_FILES_PATH)).json();
  keep(worker, files);
  if ((readText(KEPT_KEY) ?? '[]') !== '[]')
    await (await import('../../../shared/catalogue/kept')).refreshKept();
}
