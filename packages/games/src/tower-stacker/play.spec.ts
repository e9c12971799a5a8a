import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('lays two storeys with two taps', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: 180, y: 400 });
  await pass(100);
  await expect(page.locator('.player-score')).toHaveText('20');
  await pass(1500);
  await driver.tap({ x: 180, y: 400 });
  await pass(600);
  await expect(page.locator('.player-score')).not.toHaveText('20');
});
