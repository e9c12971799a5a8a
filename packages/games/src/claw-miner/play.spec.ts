import { range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('hauls something up on a tap', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  for (const _ of range(5)) {
    await driver.tap({ x: 100, y: 300 });
    await pass(1400);
  }
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
