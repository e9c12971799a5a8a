import { centreOf, divide } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { isSettled } from './rules';
import { layoutFor } from './view/table';

test.use(PHONE);

test('scores a round played by tap and by key', async ({ page }) => {
  const driver = await openGame(page, game);
  const buttons = divide(layoutFor(driver.size).buttons, 4).map(centreOf);
  for (let run = await driver.run(); !isSettled(run.state); run = await driver.run()) {
    await driver.tap(buttons[['hit', 'stand', 'double', 'split'].indexOf(bot(run.state).act)]);
    await driver.settled();
  }
  await page.keyboard.press('1');
  const run = await driver.run();
  expect(run.state.round).toBe(2);
  expect(run.status().score).toBeGreaterThan(0);
});
