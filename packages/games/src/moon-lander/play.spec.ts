import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, withHeldClock } from '../../studio';
import { game } from './index';

test.use(DESKTOP);

test('flies to a crystal under held keys', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('ArrowUp');
  await pass(3000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
