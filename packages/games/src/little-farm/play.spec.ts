import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('harvests with one slide, fills an order and goes to bed', async ({ page }) => {
  const driver = await openGame(page, game);
  const { plots, orders } = layoutFor(driver.size);
  await driver.drag(plots.slice(0, 2).map(centreOf));
  await driver.tap(centreOf(orders[0]));
  await tapTarget(page, 'Goodnight');
  await expect(page.locator('.player-score')).toHaveText('Day 2, rank 2');
});
