/** A slow phone on a slow network, with nothing in its cache. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page, Request } from '@playwright/test';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const QUIET_MS = 1500;

/** Times in the page's own clock, which starts with its navigation. */
interface Marks {
  largestPaintMs: number;
  touchedMs: number;
  playableMs: Promise<number>;
}

declare const marks: Marks;

/** Runs in the page. A game is playable once its first frame is drawn and the thread is free again. */
function keepMarks(): void {
  const playableMs = new Promise<number>((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('.player:is([data-phase=waiting], [data-phase=running])')) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    watcher.observe(document, { subtree: true, childList: true, attributeFilter: ['data-phase'] });
  });
  const kept: Marks = { largestPaintMs: Number.NaN, touchedMs: Number.NaN, playableMs };
  new PerformanceObserver((paints) => {
    kept.largestPaintMs = paints.getEntries().at(-1)?.startTime ?? Number.NaN;
  }).observe({ type: 'largest-contentful-paint', buffered: true });
  addEventListener('pointerdown', ({ timeStamp }) => (kept.touchedMs = timeStamp), true);
  Object.assign(window, { marks: kept });
}

export async function onNewPhone<Result>(
  browser: Browser,
  visit: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
    // A worker's requests would escape the throttling.
    serviceWorkers: 'block',
  });
  try {
    await page.addInitScript(keepMarks);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', NETWORK);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    return await visit(page);
  } finally {
    await page.close();
  }
}

/** Loads a page until `last` is there and no request has been in flight for a while. */
export async function loadFully(page: Page, url: string, last: string): Promise<void> {
  const inFlight = new Set<Request>();
  let changedMs = 0;
  function note(request: Request): void {
    if (!inFlight.delete(request)) inFlight.add(request);
    changedMs = performance.now();
  }
  page.on('request', note).on('requestfinished', note).on('requestfailed', note);
  await page.goto(url);
  await page.waitForSelector(last);
  do await sleep(QUIET_MS);
  while (inFlight.size > 0 || performance.now() - changedMs < QUIET_MS);
}

export function largestPaintMs(page: Page): Promise<number> {
  return page.evaluate(() => marks.largestPaintMs);
}

export async function linkToGameMs(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(() => marks.playableMs);
}

/** From the finger's landing on the cover that leads to `path`. */
export async function tapToGameMs(page: Page, path: string): Promise<number> {
  await page.locator(`a[href="${path}"]`).first().tap();
  return page.evaluate(async () => (await marks.playableMs) - marks.touchedMs);
}
