import type { Browser } from '@playwright/test';

export const BUDGETS_KB = { home: 130, game: 190 };

/** The compressed script that a first visit to a page fetches before anything is touched. */
export async function weighScripts(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('.player[data-phase], nav[aria-label="Categories"]').waitFor();
  const bytes = await page.evaluate(() => {
    const files = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    const scripts = files.filter(({ name }) => name.endsWith('.js'));
    return scripts.reduce((sum, script) => sum + script.encodedBodySize, 0);
  });
  await page.close();
  return bytes / 1000;
}
