import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { gridFor } from './view/board';

test.use(PHONE);

test('swaps by swipe and by two taps', async ({ page }) => {
  const driver = await openGame(page, game);
  for (const swiping of [true, false]) {
    const { from, to } = bot((await driver.run()).state);
    const path = [from, to].map(gridFor(driver.size).centre);
    if (swiping) await driver.drag(path);
    else for (const spot of path) await driver.tap(spot);
    await driver.settled();
  }
  const run = await driver.run();
  expect(run.log).toHaveLength(2);
  expect(run.status().score).toBeGreaterThan(0);
});
