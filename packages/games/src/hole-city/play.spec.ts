import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('swallows what a thumb steers it under', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.finger('down', { x: 150, y: 400 });
  await driver.finger('move', { x: 200, y: 350 });
  await pass(2000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
