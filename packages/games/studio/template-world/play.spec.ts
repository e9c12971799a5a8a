import { expect, test } from '@playwright/test';
import { openGame, seedWorld } from '../../studio';
import { game } from './index';

test('a seed has bloomed after a minute away', async ({ page }) => {
  await seedWorld(page, game, { ages: [1, 0, 0, 0], picked: 0 }, Date.now() - 60_000);
  await openGame(page, game);
  await page.getByRole('button', { name: 'Pot 1' }).press('Enter');
  await expect(page.locator('.player-score')).toHaveText('1 picked');
});
