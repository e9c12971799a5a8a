import { createRun, vec } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bestShot } from './bot';
import { game } from './index';
import { aimAngle, MUZZLE } from './shot';
import { cameraFor } from './view/field';

test.use(PHONE);

test('bursts bubbles with an aimed shot', async ({ page }) => {
  const driver = await openGame(page, game);
  const { state } = createRun(game.rules, { seed: 1, level: 1, options: {} });
  const { aim } = bestShot(state, [state.loaded])!;
  const target = cameraFor(driver.size).toStage(vec.add(MUZZLE, vec.fromAngle(aimAngle(aim), 5)));
  await driver.drag([{ x: 180, y: 200 }, target]);
  await driver.settled();
  expect((await driver.run()).state.score).toBeGreaterThan(0);
});
