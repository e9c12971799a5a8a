import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { spotOf } from './view/layout';

test.use(PHONE);

test('cuts the melon with a second finger while the first rests', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const { x, y } = spotOf(driver.size, { x: 0, y: 210 });
  await driver.finger('down', { x: 30, y: 400 }, 1);
  await driver.drag([
    { x: x - 80, y },
    { x: x + 80, y },
  ]);
  await pass(600);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
