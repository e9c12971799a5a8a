import { createRun } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { hurry, openGame } from '../../studio';
import { game } from './index';
import { cameraFor } from './view/scene';

test('fells the top can with a click', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game, { level: 3 });
  const { state } = createRun(game.rules, { seed: 1, level: 3, options: {} });
  await driver.tap(cameraFor(driver.size, state).toStage({ x: -85, y: -63 }));
  await driver.settled();
  expect((await driver.run()).state.score).toBeGreaterThan(0);
});
