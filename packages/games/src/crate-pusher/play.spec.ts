import { autoplay, isCommand } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { gridFor } from './view/scene';

test.use(PHONE);

test('stows a crate by taps', async ({ page }) => {
  const driver = await openGame(page, game);
  const { log, state } = autoplay(game.rules, bot, { seed: 1, level: 1, options: { look: 'red' } });
  for (const [, move] of log)
    if (!isCommand(move)) await driver.tap(gridFor(driver.size, state.size).centre(move.cell));
  expect(await driver.phase()).toBe('won');
});
