import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('flings the cow when the finger lifts', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.finger('down', { x: 200, y: 250 });
  await pass(900);
  await driver.finger('up', { x: 200, y: 250 });
  await pass(1000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
