import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, withHeldClock } from '../../studio';
import { game } from './index';

test.use(DESKTOP);

test('steps in and lands a blow by the keys', async ({ page }) => {
  const { pass } = await withHeldClock(page, () =>
    openGame(page, game, { options: { company: 'friend' } }),
  );
  await page.keyboard.down('KeyD');
  await pass(800);
  await page.keyboard.down('Space');
  await pass(800);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
