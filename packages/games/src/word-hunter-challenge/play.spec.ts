import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { wordsLeft } from './bot';
import { game } from './index';
import { layoutFor } from './view/layout';

/** The last hunt has the longest clock. */
const level = 24;

test.describe('touch', () => {
  test.use(PHONE);

  test('finds one word by sliding and another by tapping', async ({ page }) => {
    const driver = await openGame(page, game, { level });
    const { tiles } = layoutFor(driver.size, 5);
    const [slid, tapped] = wordsLeft((await driver.run()).state);
    await driver.tap(centreOf(tiles.area));
    await driver.drag(slid.path.map((cell) => tiles.centre(cell)));
    for (const cell of [...tapped.path, tapped.path.at(-1)!]) await driver.tap(tiles.centre(cell));
    await expect(page.locator('.player-score')).toHaveText(
      (slid.points + tapped.points).toLocaleString('en'),
    );
  });
});

test('finds a typed word once', async ({ page }) => {
  const driver = await openGame(page, game, { level });
  const [{ word, points }] = wordsLeft((await driver.run()).state);
  await page.keyboard.type(`\n${word}\n${word}\n`);
  await expect(page.getByRole('status')).toHaveText('Already found');
  await expect(page.locator('.player-score')).toHaveText(points.toLocaleString('en'));
});

test('shows its board before the dictionary has come, and takes words after', async ({ page }) => {
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/long-lists*', (route) => arrival.then(() => route.continue()));
  const opening = openGame(page, game, { level });
  await expect(page.locator('.player-score')).toHaveText('0');
  await expect(page.locator('.player')).toHaveAttribute('data-phase', 'loading');
  arrive();
  const [{ word, points }] = wordsLeft((await (await opening).run()).state);
  await page.keyboard.type(`\n${word}\n`);
  await expect(page.locator('.player-score')).toHaveText(points.toLocaleString('en'));
});
