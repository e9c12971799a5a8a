import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, withHeldClock } from '../../studio';
import { game } from './index';

test.use(DESKTOP);

test('runs and jumps over the trapdoor to the door', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  await page.keyboard.down('ArrowRight');
  await pass(1100);
  await page.keyboard.down('ArrowUp');
  await pass(200);
  await page.keyboard.up('ArrowUp');
  await pass(2500);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
