import { expect, test } from '@playwright/test';
import { openGame, withHeldClock } from '../../studio';
import { game } from './index';

test('walks up to a rock and blasts it, by keys', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  await page.keyboard.down('ArrowRight');
  await pass(3200);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Space');
  await pass(3400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
