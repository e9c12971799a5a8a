import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('sets off at a touch, and follows the finger', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([
    { x: 180, y: 450 },
    { x: 120, y: 450 },
  ]);
  await pass(1500);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
