import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('drives off under a held finger', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.finger('down', { x: 300, y: 250 });
  await pass(3000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
