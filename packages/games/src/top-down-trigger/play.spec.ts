import { expect, test } from '@playwright/test';
import { openGame, withHeldClock } from '../../studio';
import { game } from './index';

test('starts on a step, and scraps a robot', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  await page.keyboard.down('ArrowLeft');
  await pass(200);
  await page.keyboard.up('ArrowLeft');
  await pass(4500);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
