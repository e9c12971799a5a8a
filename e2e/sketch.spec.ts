import { listingPath } from '@playloft/contracts';
import { signUp } from './support/accounts';
import { expect, test } from './support/fixtures';
import { GAME, placeShape, playToEnd, score } from './support/play';
import { expectSketchHolds, openWithoutApp } from './support/sketch';

for (const path of ['/', listingPath('coin-games')]) {
  test(`the covers that come with ${path} stand where the app then draws them`, async ({
    page,
  }) => {
    await expectSketchHolds(page, path, [1500, 768, 360]);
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

test('a logged-in player’s run begins before the app has arrived, and earns its coins', async ({
  page,
}) => {
  await signUp(page);
  const letAppIn = await openWithoutApp(page, GAME.path);
  await placeShape(page);
  await letAppIn();
  await playToEnd(page);
  await expect(page.locator('.player-receipt')).toContainText('+10 coins');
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
