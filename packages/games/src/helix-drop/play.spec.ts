import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('drops through a gap that a finger turns to the front', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.finger('down', { x: 10, y: 400 });
  for (const x of [70, 130, 190, 250, 310]) {
    await driver.finger('move', { x, y: 400 });
    await pass(800);
  }
  await expect(page.locator('.player-score').first()).not.toHaveText('0');
});
