import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('launches a ball with a tap, and scores', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: 180, y: 400 });
  await pass(9000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
