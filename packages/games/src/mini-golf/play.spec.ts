import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('sinks the first putt with a drag', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([
    { x: 180, y: 300 },
    { x: 180, y: 340 },
    { x: 180, y: 384 },
  ]);
  await pass(2400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
