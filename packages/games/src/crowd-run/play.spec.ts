import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('grows the crowd at a gate that a finger picks', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: 90, y: 400 });
  await pass(3400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
