import { createRng, vec } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import type { Attempt } from '../kits/billiards/shots';
import { fullPull, layoutFor } from '../kits/billiards/view/layout';
import { ANGLE_STEP } from '../kits/table/aiming';
import { bot } from './bot';
import { game } from './index';

test.use(PHONE);

test('pots a ball by aiming and pulling the bar', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const layout = layoutFor(driver.size);
  const grip = { x: centreOf(layout.powerBar).x, y: layout.powerBar.y + 10 };
  await driver.tap(layout.zoomButton);
  for (
    let { state } = await driver.run();
    state.bestRuns[0] === 0;
    { state } = await driver.run()
  ) {
    const shot = bot(state, createRng(state.shots)) as Attempt;
    await driver.tap(
      layout.camera.toStage(vec.add(state.balls[0], vec.fromAngle(shot.angle * ANGLE_STEP, 15))),
    );
    await driver.drag([grip, { ...grip, y: grip.y + (fullPull(layout) * shot.power) / 100 }]);
    await driver.settled();
  }
  expect((await driver.run()).state.scores[0]).toBeGreaterThan(0);
});
