import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('knocks bottles down with a swipe', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([440, 380, 320, 240].map((y) => ({ x: 180, y })));
  await pass(3400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
