import type { Browser } from '@playwright/test';

export const BUDGETS_KB = { home: 130, game: 190 };

/** A word game's dictionary is data, though it travels as a script. The budgets leave it out. */
const WORD_LISTS = '/assets/word-lists';

/** The compressed script that a first visit fetches: up to its game, or to home's event popup. */
export async function weighScripts(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [] },
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('.player[data-phase], [role="dialog"]').first().waitFor();
  const bytes = await page.evaluate(() => {
    const files = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    const scripts = files.filter(({ name }) => name.endsWith('.js') && !name.includes(WORD_LISTS));
    return scripts.reduce((sum, script) => sum + script.encodedBodySize, 0);
  });
  await page.close();
  return bytes / 1000;
}
