import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { LONGEST_ROW, ROWS } from './match';
import { gridFor } from './view';

test.use(PHONE);

test('is played to the end by two people’s taps', async ({ page }) => {
  const driver = await openGame(page, game, { options: { opponent: 'friend' } });
  for (let row = 0; row < ROWS; row += 1) {
    await driver.tap(gridFor(driver.size).centre(row * LONGEST_ROW));
  }
  await expect(page.getByRole('dialog', { name: 'Player 1 won' })).toBeVisible();
});
