import { expect, test } from '@playwright/test';
import { openGame, withHeldClock } from '../../studio';
import { game } from './index';

test('runs to the first crystals', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  await page.keyboard.down('ArrowRight');
  await pass(1200);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
