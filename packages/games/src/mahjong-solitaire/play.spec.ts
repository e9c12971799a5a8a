import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { tableFor } from './view/table';

test.use(PHONE);

test('takes a pair by taps', async ({ page }) => {
  const driver = await openGame(page, game);
  for (const slot of (await driver.run()).state.solution[0])
    await driver.tap(centreOf(tableFor(driver.size, 1).areaOf(slot)));
  expect((await driver.run()).status().score).toBe(20);
});
