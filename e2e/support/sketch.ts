import type { Page, Route } from '@playwright/test';
import { expect } from './fixtures';

async function firstCovers(page: Page, within: string): Promise<unknown[]> {
  const links = page.locator(`${within} a:has(img)`);
  await links.first().waitFor();
  return links.evaluateAll((covers: HTMLAnchorElement[]) =>
    covers.slice(0, 6).map((link) => {
      const { x, y, width, height } = link.getBoundingClientRect();
      return [link.href, link.querySelector('img')?.src, ...[x, y, width, height].map(Math.round)];
    }),
  );
}

/** Returns what lets the app in. */
export async function openWithoutApp(page: Page, path: string): Promise<() => Promise<void>> {
  const held: Route[] = [];
  await page.route('**/assets/site-*.js', (route) => void held.push(route), { times: 1 });
  await page.goto(path, { waitUntil: 'commit' });
  return async () => {
    await expect.poll(() => held.length).toBe(1);
    await held[0]?.continue();
    await page.locator('main').waitFor();
  };
}

/** The covers that come with a page stand where the app then draws them. */
export async function expectSketchHolds(page: Page, path: string, widths: number[]): Promise<void> {
  for (const width of widths) {
    await page.setViewportSize({ width, height: 800 });
    const letAppIn = await openWithoutApp(page, path);
    await expect(page.locator('.sketch')).toHaveCSS('display', 'grid');
    const sketched = await firstCovers(page, '.sketch');
    await letAppIn();
    expect(await firstCovers(page, 'main'), `at ${width} px`).toEqual(sketched);
  }
}
