import { listingPath } from '@playloft/contracts';
import type { Page, Route } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { GAME, placeShape, score } from './support/play';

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

async function openWithoutApp(page: Page, path: string) {
  const held: Route[] = [];
  await page.route('**/assets/site-*.js', (route) => void held.push(route), { times: 1 });
  await page.goto(path, { waitUntil: 'commit' });
  return async () => {
    await expect.poll(() => held.length).toBe(1);
    await held[0]!.continue();
    await page.locator('main').waitFor();
  };
}

for (const path of ['/', listingPath('coin-games')]) {
  test(`the covers that come with ${path} stand where the app then draws them`, async ({
    page,
  }) => {
    for (const width of [1500, 768, 360]) {
      await page.setViewportSize({ width, height: 800 });
      const letAppIn = await openWithoutApp(page, path);
      await expect(page.locator('.sketch')).toHaveCSS('display', 'grid');
      const sketched = await firstCovers(page, '.sketch');
      await letAppIn();
      expect(await firstCovers(page, 'main'), `at ${width} px`).toEqual(sketched);
    }
  });
}

test('a linked game plays before the app has arrived, and goes on unbroken', async ({ page }) => {
  const letAppIn = await openWithoutApp(page, GAME.path);
  await placeShape(page);
  const canvas = (await page.locator('canvas').elementHandle())!;
  const place = await canvas.boundingBox();
  const focused = await page.evaluateHandle(() => document.activeElement);
  const counted = page.waitForResponse('**/record_play');

  await letAppIn();
  await expect(page.locator('main canvas')).toBeVisible();
  expect(await canvas.boundingBox()).toEqual(place);
  expect(await focused.evaluate((element) => element === document.activeElement)).toBe(true);
  await expect(score(page)).not.toHaveText('0');
  expect((await counted).ok()).toBe(true);
});

test('on a phone, a game’s page has a header before the app has arrived', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openWithoutApp(page, GAME.path);
  await expect(page.getByRole('link', { name: 'PLAYLOFT' })).toBeInViewport();
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a returning browser gets no sketch, since its recent games would move the covers', async ({
    page,
  }) => {
    const html = async () => (await page.goto('/'))?.text();
    expect(await html()).toContain('class="sketch');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await expect.poll(html).not.toContain('class="sketch');
  });
});
