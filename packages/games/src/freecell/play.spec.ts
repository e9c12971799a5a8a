import { expect, test } from '@playwright/test';
import { openGame } from '../../studio';
import { gripOf } from '../kits/patience/view/layout';
import { bot } from './bot';
import { game } from './index';
import { layoutFor } from './view';

test('picks deal 2 by keyboard, and sends a card home by mouse', async ({ page }) => {
  const driver = await openGame(page, game);
  await driver.tap({ x: driver.size.width - 40, y: driver.size.height - 24 });
  for (const key of ['2', 'Enter']) await page.keyboard.press(key);
  let run = await driver.run();
  expect(run.state.deal).toBe(2);
  while (run.status().score === 0) {
    const { from, to, count } = bot(run.state);
    const layout = layoutFor(driver.size);
    await driver.drag([gripOf(layout, run.state, from, count), gripOf(layout, run.state, to)]);
    await driver.settled();
    run = await driver.run();
    expect(run.log.at(-1)[1]).toEqual({ from, to, count });
    while (run.tick());
  }
});
