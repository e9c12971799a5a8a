import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { game } from './index';
import { LEVELS } from './levels';
import { vesselOf } from './vessel';
import { handleOf } from './view/art';
import { cameraFor } from './view/scene';

test.use(PHONE);

test('fills the cup by tapping two pins', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const vessel = vesselOf(LEVELS[0]);
  for (const pin of vessel.pins) {
    await driver.tap(cameraFor(driver.size, vessel).toStage(handleOf(pin)));
    await driver.settled();
  }
  expect(await driver.phase()).toBe('won');
});
