import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('scores with an arrow aimed by a slide', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([
    { x: 200, y: 500 },
    { x: 255, y: 430 },
  ]);
  await pass(800);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
