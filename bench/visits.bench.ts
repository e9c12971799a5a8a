/** How long a first visit takes on a slow phone, beside a static page with the same covers. */
import { clientOf, startBuiltSite } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { isThree, scriptsIn } from '@playloft/e2e/weight';
import { at, maxBy } from '@playloft/engine/rules';
import { launchOptions } from '@playloft/games/studio';
import { type Browser, chromium, type Page } from '@playwright/test';
import { serveBaseline, visibleCovers } from './browser/baseline';
import { largestPaintMs, linkToGameMs, loadFully, onNewPhone, tapToGameMs } from './browser/phone';
import { type Figure, median } from './figures';
import { slugs } from './setups';

const HOME_ROUNDS = 5;
const SLOWEST_RETIMED = 3;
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

interface Link {
  slug: string;
  ms: number;
  is3d: boolean;
}

function timeLink(browser: Browser, url: string, slug: string): Promise<Link> {
  return onNewPhone(browser, async (page) => {
    const ms = await linkToGameMs(page, url + gamePath(slug));
    return { slug, ms, is3d: (await scriptsIn(page)).some(isThree) };
  });
}

/** A hiccup makes a slow time, so the slowest few are taken thrice. */
async function slowestOf(browser: Browser, url: string, links: Link[]): Promise<Link> {
  const retimed: Link[] = [];
  for (const link of links.toSorted((one, other) => other.ms - one.ms).slice(0, SLOWEST_RETIMED)) {
    const again = async (): Promise<number> => (await timeLink(browser, url, link.slug)).ms;
    retimed.push({ ...link, ms: median([link.ms, await again(), await again()]) });
  }
  return maxBy(retimed, ({ ms }) => ms) ?? at(links, 0);
}

/** A visitor and a player who is logged in take turns. */
async function compareLoggedIn(browser: Browser, url: string, paths: string[]): Promise<Figure> {
  const form = {
    email_address: 'ann@example.com',
    password: 'secret1',
    user_name: 'Ann',
    mobile_number: '123456',
  };
  const { user_id, token } = await clientOf(url).call('user/user_register', form);
  async function asPlayer(page: Page, link: string): Promise<number> {
    await page.context().addCookies([{ name: 'playloft_login', value: token, url }]);
    await page.addInitScript(
      (id) => Object.assign(localStorage, { userloginidtoken: id, userlogin: 'true' }),
      user_id,
    );
    return linkToGameMs(page, link);
  }
  const visitors: number[] = [];
  const players: number[] = [];
  for (const path of paths) {
    visitors.push(await onNewPhone(browser, (page) => linkToGameMs(page, url + path)));
    players.push(await onNewPhone(browser, (page) => asPlayer(page, url + path)));
  }
  const [value, visitor] = [median(players), median(visitors)];
  return {
    measure: `Link to a game when logged in, the median of ${paths.length}`,
    value,
    unit: 'ms',
    baseline: { name: 'a visitor’s', value: visitor },
    target: { text: 'at most 1.1 ×', met: value <= 1.1 * visitor },
  };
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
  const links: Link[] = [];
  for (const slug of slugs) links.push(await timeLink(browser, url, slug));
  const [flat, deep] = [links.filter(({ is3d }) => !is3d), links.filter(({ is3d }) => is3d)];
  const slowestFlat = await slowestOf(browser, url, flat);
  const slowestDeep = await slowestOf(browser, url, deep);

  const baseline = { name: 'the static page’s largest paint', value: median(plain) };
  const figure = (name: string, value: number, most: number): Figure => ({
    measure: name,
    value,
    unit: 'ms',
    baseline,
    target: { text: `at most ${most} ×`, met: value <= most * baseline.value },
  });
  return [
    figure('Home, largest paint', median(home), 1.1),
    figure(
      `Link to a 2D game, the median of ${flat.length}`,
      median(flat.map(({ ms }) => ms)),
      1.2,
    ),
    figure(`Link to a 2D game, the slowest (${slowestFlat.slug})`, slowestFlat.ms, 1.8),
    figure(
      `Link to a 3D game, the median of ${deep.length}`,
      median(deep.map(({ ms }) => ms)),
      2.5,
    ),
    figure(`Link to a 3D game, the slowest (${slowestDeep.slug})`, slowestDeep.ms, 2.5),
    figure(`Tap on a cover, the median of the ${taps.length} in view`, median(taps), 0.4),
    await compareLoggedIn(
      browser,
      url,
      covers.map(({ path }) => path),
    ),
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
