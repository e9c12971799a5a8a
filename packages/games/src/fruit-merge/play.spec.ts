import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { game } from './index';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('merges fruit that is dropped by taps', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const spot = layoutFor(driver.size).camera.toStage({ x: -120, y: 100 });
  for (let drop = 0; drop < 8; drop += 1) {
    await driver.tap(spot);
    await driver.settled();
  }
  expect((await driver.run()).state.score).toBeGreaterThan(0);
});
