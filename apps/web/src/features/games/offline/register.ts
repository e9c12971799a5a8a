// oxlint-disable-next-line import/default -- Vite's suffix makes the address the default export.
import workerUrl from './sw?worker&url';

/** `dataUrls` are the reads that this page never made, because their answers came with it. */
export async function enableOfflinePlay(dataUrls: string[]): Promise<void> {
  await navigator.serviceWorker.register(workerUrl);
  const { active: worker } = await navigator.serviceWorker.ready;
  if (worker) await (await import('./keepSite')).keepSite(worker, dataUrls);
}
