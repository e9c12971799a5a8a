/** How long a first visit takes on a slow phone, beside a static page with the same covers. */
import { startBuiltSite } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { at } from '@playloft/engine/rules';
import { slugs } from '@playloft/games/server';
import { launchOptions } from '@playloft/games/studio';
import { type Browser, chromium, type Page } from '@playwright/test';
import { serveBaseline, visibleCovers } from './browser/baseline';
import { largestPaintMs, linkToGameMs, loadFully, onNewPhone, tapToGameMs } from './browser/phone';
import { type Figure, median } from './figures';

const HOME_ROUNDS = 5;
const SLOWEST_RETIMED = 4;
/** A first visit gets the event's popup, whose picture would count if it were the largest. */
const POPUP = '[role=dialog] img';

async function openHome(page: Page, url: string): Promise<void> {
  await loadFully(page, url, POPUP);
  await page.getByRole('button', { name: 'Not now' }).tap();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

function timePaint(browser: Browser, url: string, last: string): Promise<number> {
  return onNewPhone(browser, (page) => loadFully(page, url, last).then(() => largestPaintMs(page)));
}

/** Each game's time, from the quickest up. A hiccup makes a slow time, so those are taken thrice. */
async function timeLinks(browser: Browser, url: string): Promise<{ slug: string; ms: number }[]> {
  const time = (slug: string): Promise<number> =>
    onNewPhone(browser, (page) => linkToGameMs(page, url + gamePath(slug)));
  const links = [];
  for (const slug of slugs) links.push({ slug, ms: await time(slug) });
  links.sort((one, other) => one.ms - other.ms);
  for (const link of links.slice(-SLOWEST_RETIMED)) {
    link.ms = median([link.ms, await time(link.slug), await time(link.slug)]);
  }
  return links.sort((one, other) => one.ms - other.ms);
}

async function measure(browser: Browser, url: string): Promise<Figure[]> {
  const covers = await onNewPhone(browser, async (page) => {
    await openHome(page, url);
    return visibleCovers(page);
  });
  const plainPage = await serveBaseline(covers);
  const plain: number[] = [];
  const home: number[] = [];
  for (let round = 0; round < HOME_ROUNDS; round += 1) {
    plain.push(await timePaint(browser, plainPage.url, 'img'));
    home.push(await timePaint(browser, url, POPUP));
  }
  plainPage.stop();

  const taps: number[] = [];
  for (const { path } of covers) {
    const tap = (page: Page): Promise<number> =>
      openHome(page, url).then(() => tapToGameMs(page, path));
    taps.push(await onNewPhone(browser, tap));
  }
  const links = await timeLinks(browser, url);
  const slowest = at(links, links.length - 1);

  const baseline = { name: 'the static page’s largest paint', value: median(plain) };
  const figure = (name: string, value: number, most: number): Figure => ({
    measure: name,
    value,
    unit: 'ms',
    baseline,
    target: { text: `at most ${most} ×`, met: value <= most * baseline.value },
  });
  return [
    figure('Home, largest paint', median(home), 1.3),
    figure(`Link to a game, the median of ${links.length}`, median(links.map(({ ms }) => ms)), 2),
    figure(`Link to a game, the slowest (${slowest.slug})`, slowest.ms, 3),
    figure(`Tap on a cover, the median of the ${taps.length} in view`, median(taps), 0.5),
  ];
}

export default async function visits(): Promise<Figure[]> {
  const site = await startBuiltSite();
  const browser = await chromium.launch(launchOptions);
  try {
    return await measure(browser, site.url);
  } finally {
    await browser.close();
    await site.stop();
  }
}
