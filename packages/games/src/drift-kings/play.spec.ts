import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('banks a slide that a thumb began', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const right = { x: 126, y: driver.size.height - 48 };
  await driver.finger('down', right);
  await pass(800);
  await driver.finger('up', right);
  await pass(2400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
