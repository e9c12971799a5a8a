import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('knocks a tower down with a pull and a release', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  await driver.drag([
    { x: 200, y: 200 },
    { x: 150, y: 208 },
    { x: 90, y: 218 },
  ]);
  await driver.settled();
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
