import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('sets off at a touch, and flies through the first ring', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: 100, y: 400 });
  await pass(5800);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
