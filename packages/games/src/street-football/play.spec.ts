import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('runs up the pitch with one thumb, and shoots with the other', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.finger('down', { x: 90, y: 460 }, 0);
  await driver.finger('move', { x: 90, y: 400 }, 0);
  await pass(400);
  await driver.finger('down', { x: driver.size.width - 44, y: driver.size.height - 76 }, 1);
  await pass(300);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
