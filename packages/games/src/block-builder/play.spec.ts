import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.3 });

test('lays a block at a tap, and saves a picture', async ({ page }) => {
  const driver = await openGame(page, game);
  const { width, height } = driver.size;
  await driver.tap({ x: width * 0.55, y: height * 0.66 });
  await expect(page.locator('.player-score')).toHaveText('1 block laid');
  const saved = page.waitForEvent('download');
  await driver.tap({ x: width - 30, y: 30 });
  expect((await saved).suggestedFilename()).toBe('welcome-isle.png');
});
