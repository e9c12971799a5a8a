import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('sets off at a swipe, and scores', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([
    { x: 150, y: 400 },
    { x: 230, y: 400 },
  ]);
  await pass(1400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
