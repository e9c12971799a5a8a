import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { shoreOf } from './view/shore';

test.use(PHONE);

test('builds a sling by two taps, and beats a crab with it', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const { width, height } = driver.size;
  await driver.tap(centreOf(shoreOf(driver.size).areaOf(10)));
  await driver.tap({ x: 90, y: height - 150 });
  await driver.tap({ x: width - 60, y: height - 26 });
  await pass(5000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
