import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('rides to the first lamp under a thumb', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.finger('down', { x: driver.size.width - 46, y: driver.size.height - 48 });
  await pass(5400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
