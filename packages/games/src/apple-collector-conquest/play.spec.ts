import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { cameraFor } from './view/scene';

test.use(PHONE);

test('slides under the first apple', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([0, 80].map((x) => cameraFor(driver.size).toStage({ x, y: 0 })));
  await pass(3000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
