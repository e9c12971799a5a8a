import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('swings past the first fruit under a held finger', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.finger('down', { x: 200, y: 300 });
  await pass(1600);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
