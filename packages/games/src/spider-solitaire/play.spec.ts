import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { gripOf } from '../kits/patience/view/layout';
import { bot } from './bot';
import { game } from './index';
import { STOCK } from './rules';
import { layoutFor } from './view';

test.use(PHONE);

test('uncovers a card with one tap, and deals from the stock', async ({ page }) => {
  const driver = await openGame(page, game);
  const { state } = await driver.run();
  const layout = layoutFor(driver.size);
  await driver.tap(gripOf(layout, state, bot(state).from));
  await driver.tap(gripOf(layout, state, STOCK));
  const run = await driver.run();
  expect(run.status().score).toBeGreaterThan(0);
  expect(run.state.piles[STOCK]).toHaveLength(40);
});
