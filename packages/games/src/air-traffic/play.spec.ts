import { createRun } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { stripFor } from './levels';
import { cameraFor } from './view/scene';

test.use(PHONE);

test('lands a plane along a path that a finger draws', async ({ page }) => {
  const { state } = createRun(game.rules, { seed: 2, level: 1, options: { controller: 'puffin' } });
  const { opened: driver, pass } = await withHeldClock(page, () =>
    openGame(page, game, { seed: 2 }),
  );
  const camera = cameraFor(driver.size);
  await driver.drag([state.crafts[0]!, stripFor(1, 'prop')].map((place) => camera.toStage(place)));
  await pass(13_000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
