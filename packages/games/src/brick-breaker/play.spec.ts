import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('breaks a crystal with a served pearl', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: 180, y: 450 });
  await pass(2500);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
