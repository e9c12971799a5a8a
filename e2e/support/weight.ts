import type { Browser, Page } from '@playwright/test';

export const BUDGETS_KB = { home: 132, gamePage: 190, gamePage3d: 330, game: 60 };

const THREE = '/assets/three-';

/** A word game's dictionary is data, though it travels as a script. The budgets leave it out. */
const WORD_LISTS = '/assets/word-lists';

export interface Script {
  url: string;
  compressedKb: number;
}

/** The scripts that a first visit fetches: up to the site around its game, or to home's event popup. */
export async function scriptsOf(browser: Browser, url: string): Promise<Script[]> {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [] },
  });
  // As Data Saver does, this stops home from fetching games ahead once it is at rest.
  await page.addInitScript(
    'Object.defineProperty(navigator.connection, "saveData", { value: true })',
  );
  await page.goto(url);
  await page.locator('main .player[data-phase], [role="dialog"]').first().waitFor();
  const scripts = await scriptsIn(page);
  await page.close();
  return scripts;
}

/** The scripts that a page has loaded so far, at their full size even if they came from the cache. */
export async function scriptsIn(page: Page): Promise<Script[]> {
  const files = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).map((file) => ({
      url: file.name,
      compressedKb: file.encodedBodySize / 1000,
    })),
  );
  return files.filter((file) => file.url.endsWith('.js') && !file.url.includes(WORD_LISTS));
}

/** Whether a script is the one that all 3D games share. */
export function isThree({ url }: Script): boolean {
  return url.includes(THREE);
}

export function pageBudgetKb(scripts: Script[]): number {
  return scripts.some(isThree) ? BUDGETS_KB.gamePage3d : BUDGETS_KB.gamePage;
}

export function totalKb(scripts: Script[]): number {
  return scripts.reduce((sum, script) => sum + script.compressedKb, 0);
}
