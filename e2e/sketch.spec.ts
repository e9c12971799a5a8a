import { listingPath } from '@playloft/contracts';
import type { Page, Route } from '@playwright/test';
import { expect, test } from './support/fixtures';

async function firstCovers(page: Page, within: string) {
  const links = page.locator(`${within} a:has(img)`);
  await links.first().waitFor();
  return links.evaluateAll((covers: HTMLAnchorElement[]) =>
    covers.slice(0, 6).map((link) => {
      const { x, y, width, height } = link.getBoundingClientRect();
      return [link.href, link.querySelector('img')?.src, ...[x, y, width, height].map(Math.round)];
    }),
  );
}

for (const path of ['/', listingPath('coin-games')]) {
  test(`the covers that come with ${path} stand where the app then draws them`, async ({
    page,
  }) => {
    for (const width of [1500, 768, 360]) {
      await page.setViewportSize({ width, height: 800 });
      const held: Route[] = [];
      await page.route('**/assets/index-*.js', (route) => void held.push(route), { times: 1 });
      await page.goto(path, { waitUntil: 'commit' });
      await expect(page.locator('.sketch')).toHaveCSS('display', 'grid');
      const sketched = await firstCovers(page, '.sketch');
      await expect.poll(() => held.length).toBe(1);
      await held[0]!.continue();
      expect(await firstCovers(page, 'main'), `at ${width} px`).toEqual(sketched);
    }
  });
}

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a returning browser gets no sketch, since its recent games would move the covers', async ({
    page,
  }) => {
    const html = async () => (await page.goto('/'))?.text();
    expect(await html()).toContain('sketch-home');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await expect.poll(html).not.toContain('sketch-home');
  });
});
