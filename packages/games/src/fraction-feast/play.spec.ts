import { expect, test } from '@playwright/test';
import { PHONE, solveByHints } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('is solved by tapping where its hints point', async ({ page }) => {
  await solveByHints(page, game);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
