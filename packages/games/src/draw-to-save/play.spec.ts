import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { game } from './index';
import { pageOf } from './levels';
import { cameraFor } from './view/sketch';

test.use(PHONE);

test('keeps the kitten dry under a line drawn by a finger', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  await driver.drag(
    pageOf({ level: 1 }).answer.map((point) => cameraFor(driver.size).toStage(point)),
  );
  await driver.settled();
  expect((await driver.run()).state.relay).toMatchObject({ part: 1, spares: 3 });
});
