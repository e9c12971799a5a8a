import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('walks by a thumb, and banishes what comes near', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.finger('down', { x: 150, y: 400 });
  await driver.finger('move', { x: 200, y: 400 });
  await pass(400);
  await driver.finger('up', { x: 200, y: 400 });
  await pass(11_000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
