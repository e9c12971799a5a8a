import type { Browser } from '@playwright/test';

export const BUDGETS_KB = { home: 130, gamePage: 190, game: 60 };

/** A word game's dictionary is data, though it travels as a script. The budgets leave it out. */
const WORD_LISTS = '/assets/word-lists';

export interface Script {
  url: string;
  compressedKb: number;
}

/** The scripts that a first visit fetches: up to its game, or to home's event popup. */
export async function scriptsOf(browser: Browser, url: string): Promise<Script[]> {
  const page = await browser.newPage({
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [] },
  });
  await page.goto(url);
  await page.locator('.player[data-phase], [role="dialog"]').first().waitFor();
  const files = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).map((file) => ({
      url: file.name,
      compressedKb: file.encodedBodySize / 1000,
    })),
  );
  await page.close();
  return files.filter((file) => file.url.endsWith('.js') && !file.url.includes(WORD_LISTS));
}

export function totalKb(scripts: Script[]): number {
  return scripts.reduce((sum, script) => sum + script.compressedKb, 0);
}
