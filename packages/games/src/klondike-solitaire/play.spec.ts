import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { gripOf } from '../kits/patience/view/layout';
import { bot } from './bot';
import { game } from './index';
import { STOCK } from './laws';
import { layoutFor } from './view';

test.use(PHONE);

test('scores by taps and drags, and turns the stock by key', async ({ page }) => {
  const driver = await openGame(page, game);
  let run = await driver.run();
  while (run.status().score === 0) {
    const move = bot(run.state);
    const grip = (pile, count = 1) =>
      gripOf(layoutFor(driver.size, run.state), run.state, pile, count);
    if ('act' in move) await driver.tap(grip(STOCK));
    else await driver.drag([grip(move.from, move.count), grip(move.to)]);
    run = await driver.run();
    expect(run.log.at(-1)[1]).toEqual(move);
  }
  await page.keyboard.press('n');
  expect((await driver.run()).log.at(-1)[1]).toEqual({ act: 'draw' });
});
