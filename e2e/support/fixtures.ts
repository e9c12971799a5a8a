import { type BuiltSite, startBuiltSite, WITHOUT_BONUSES } from '@playloft/api/testing';
import {
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Page,
} from '@playwright/test';

export { expect };

interface WorkerFixtures {
  /** The server's environment. Files that ask for the same one share a server. */
  settings: Record<string, string>;
  site: BuiltSite;
}

interface TestFixtures {
  /** Keeps the popup of a new site's event off the home page. */
  hasSeenEvent: boolean;
  /** Opens a page in another browser, which has its own cookies and storage. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Returns the exceptions that the context's pages leave uncaught, as they come. */
function collectUncaught(context: BrowserContext): string[] {
  const uncaught: string[] = [];
  context.on('weberror', (thrown) => uncaught.push(String(thrown.error())));
  return uncaught;
}

/** The app comes after the `load` event, so `goto` and `reload` wait for it to replace the sketch. */
function waitForApp(page: Page): void {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  async function settled(loading: ReturnType<Page['goto']>): ReturnType<Page['goto']> {
    const response = await loading;
    await page.locator('.sketch, .sketch-game').waitFor({ state: 'detached' });
    return response;
  }
  page.goto = (url, options) =>
    options?.waitUntil ? goto(url, options) : settled(goto(url, options));
  page.reload = (options) => settled(reload(options));
}

/** Runs against the built server, and fails on any exception that a page leaves uncaught. */
export const test = base.extend<TestFixtures, WorkerFixtures>({
  hasSeenEvent: [true, { option: true }],
  settings: [{}, { scope: 'worker', option: true }],
  site: [
    async ({ settings }, provide) => {
      const site = await startBuiltSite({ ...WITHOUT_BONUSES, ...settings });
      await provide(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
  storageState: ({ site, hasSeenEvent }, provide) => {
    const localStorage = hasSeenEvent ? [{ name: 'eventModalShown', value: '1' }] : [];
    return provide({ cookies: [], origins: [{ origin: site.url, localStorage }] });
  },
  context: async ({ context }, provide) => {
    const uncaught = collectUncaught(context);
    context.on('page', waitForApp);
    await provide(context);
    expect(uncaught).toEqual([]);
  },
  newDevice: async ({ browser }, provide) => {
    const uncaught = new Map<BrowserContext, string[]>();
    await provide(async (options) => {
      const context = await browser.newContext(options);
      uncaught.set(context, collectUncaught(context));
      context.on('page', waitForApp);
      return context.newPage();
    });
    for (const context of uncaught.keys()) await context.close();
    expect([...uncaught.values()].flat()).toEqual([]);
  },
});
