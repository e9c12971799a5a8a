import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('winds on the grid under a thumb, and zooms over the line', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const wind = { x: driver.size.width - 46, y: driver.size.height - 48 };
  await driver.finger('down', wind);
  await pass(2200);
  await driver.finger('up', wind);
  await pass(1400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
