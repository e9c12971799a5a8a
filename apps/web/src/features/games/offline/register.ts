import { OFFLINE_FILES_PATH } from '@playloft/contracts';
import { PREFIX } from '../../../shared/device/language';
import { KEPT_KEY } from '../../../shared/device/keptCache';
import { readText } from '../../../shared/device/storage';
import { SHELL_PATH } from './shell';
// oxlint-disable-next-line import/default -- Vite's suffix makes the address the default export.
import workerUrl from './sw?worker&url';

/** Workbox fetches these through the worker's own routes, which keep them. */
function keep(worker: ServiceWorker, urlsToCache: string[]): void {
  worker.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
}

/** `dataUrls` are the reads that this page never made, because their answers came with it. */
export async function enableOfflinePlay(dataUrls: string[]): Promise<void> {
  await navigator.serviceWorker.register(workerUrl);
  const { active: worker } = await navigator.serviceWorker.ready;
  if (!worker) return;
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
