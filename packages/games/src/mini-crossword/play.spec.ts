import { expect, test } from '@playwright/test';
import { openGame } from '../../studio';
import { game } from './index';
import { puzzleOf } from './puzzle';

test('is solved by typing the answers across', async ({ page }) => {
  await openGame(page, game);
  const across = puzzleOf(0).entries.filter(({ isAcross }) => isAcross);
  await page.keyboard.type(across.map(({ word }) => word).join(''));
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
