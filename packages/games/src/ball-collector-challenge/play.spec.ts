import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { game } from './index';
import { hasHandle, vesselOf } from './vessel';
import { handleOf } from './view/pieces';
import { cameraFor } from './view/scene';

test.use(PHONE);

test('fills the cup by tapping two pins', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  for (const pin of vesselOf({ level: 1 }).stations.filter(hasHandle)) {
    await driver.tap(cameraFor(driver.size).toStage(handleOf(pin)));
    await driver.settled();
  }
  expect(await driver.phase()).toBe('won');
});
