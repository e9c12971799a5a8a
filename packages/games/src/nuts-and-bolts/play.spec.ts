import { autoplay, isCommand } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { placeOf } from './board';
import { bot } from './bot';
import { game } from './index';
import { cameraFor } from './view/scene';

test.use(PHONE);

test('clears a door by taps', async ({ page }) => {
  const driver = await openGame(page, game);
  const { log } = autoplay(game.rules, bot, { seed: 1, level: 1, options: { look: 'spotted' } });
  for (const cell of log.flatMap(([, move]) => (isCommand(move) ? [] : [move.from, move.to]))) {
    await driver.tap(cameraFor(driver.size).toStage(placeOf(cell)));
  }
  expect(await driver.phase()).toBe('won');
});
