import { expect, test } from '@playwright/test';
import { openGame, withHeldClock } from '../../studio';
import { game } from './index';

test('rides off on a key press', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  await page.keyboard.press('ArrowUp');
  await pass(2000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
