import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';

test.describe('touch', () => {
  test.use(PHONE);

  test('sticks a knife with a tap', async ({ page }) => {
    const driver = await openGame(page, game);
    await driver.tap({ x: 180, y: 400 });
    await expect(page.locator('.player-score')).not.toHaveText('0');
  });
});

test('sticks a knife with Space', async ({ page }) => {
  await openGame(page, game);
  await page.keyboard.press('Space');
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
