import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('reaps her crops at a swipe', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([
    { x: 180, y: 400 },
    { x: 180, y: 340 },
  ]);
  await pass(1600);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
