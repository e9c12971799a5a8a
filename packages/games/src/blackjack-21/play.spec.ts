import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { isSettled } from './rules';
import { buttonsOf } from './view/buttons';

test.use(PHONE);

test('scores a round played by tap and by key', async ({ page }) => {
  const driver = await openGame(page, game);
  for (let run = await driver.run(); !isSettled(run.state); run = await driver.run()) {
    const buttons = buttonsOf({ state: run.state, size: driver.size });
    await driver.tap(centreOf(buttons.find(({ id }) => id === bot(run.state).act).area));
    await driver.settled();
  }
  await page.keyboard.press('1');
  const run = await driver.run();
  expect(run.state.round).toBe(2);
  expect(run.status().score).toBeGreaterThan(0);
});
