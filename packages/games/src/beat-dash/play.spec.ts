import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('hits the first star with a tap on its beat', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: 200, y: 300 });
  await pass(Math.round((6 * 60_000) / 104));
  await driver.tap({ x: 200, y: 300 });
  await pass(1000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
