import { autoplay, resolveSetup } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { stockTop } from './tomb';
import { layoutFor } from './view/layout';

test.use(PHONE);

for (const way of ['taps', 'a drag']) {
  test(`takes a pair by ${way}`, async ({ page }) => {
    const setup = { ...resolveSetup(game.meta), seed: 1 };
    const { log, state } = autoplay(
      game.rules,
      bot,
      setup,
      (run) => bot(run.state).cards.length === 2,
    );
    const driver = await openGame(page, game, { log });
    const { spots, stock, waste } = layoutFor(driver.size, 1);
    const path = bot(state).cards.map(
      (card) => spots[state.cards.indexOf(card)] ?? (card === stockTop(state) ? stock : waste),
    );
    if (way === 'taps') for (const spot of path) await driver.tap(spot);
    else await driver.drag(path);
    await expect
      .poll(async () => (await driver.run()).status().score)
      .toBeGreaterThan(state.points);
  });
}
