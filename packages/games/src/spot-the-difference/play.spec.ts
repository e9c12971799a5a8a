import { createRun } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { guessAt, unfound } from './rules';
import { camerasFor } from './view';

test.use(PHONE);

test('is won by tapping the differences in either picture', async ({ page }) => {
  const driver = await openGame(page, game);
  const { state } = createRun(game.rules, { seed: 1, level: 1, options: {} });
  for (const [index, thing] of unfound(state).entries()) {
    await driver.tap(camerasFor(driver.size)[index % 2].toStage(guessAt(thing)));
  }
  expect(await driver.phase()).toBe('won');
});
