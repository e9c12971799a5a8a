import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { cameraFor } from './view/handles';

test.use(PHONE);

test('feeds the diner with one swipe across the rope', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag(
    [
      { x: 100, y: 115 },
      { x: 260, y: 115 },
    ].map((point) => cameraFor(driver.size).toStage(point)),
  );
  await pass(2000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
