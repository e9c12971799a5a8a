import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, withHeldClock } from '../../studio';
import { game } from './index';

test.use(DESKTOP);

test('shoots a rock while turning on the spot', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game, { level: 19 }));
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowRight');
  await pass(6000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
