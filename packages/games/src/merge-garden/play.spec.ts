import { expect, test } from '@playwright/test';
import { openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';
import { layoutFor } from './view/bench';

test.use(PHONE);

test('merges by a drag, grants a wish and restores the arch', async ({ page }) => {
  const driver = await openGame(page, game);
  const { grid } = layoutFor(driver.size);
  await driver.drag([grid.centre(20), grid.centre(21)]);
  for (const name of ['Give Sprout', /petals$/, /^Rose$/]) await tapTarget(page, name);
  await expect(page.locator('.player-score')).toHaveText('1 of 40 restored');
});
