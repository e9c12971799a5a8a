import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { playable } from './trail';
import { layoutFor } from './view/scene';

test.use(PHONE);

test('refuses a covered card, scores one that fits, and draws', async ({ page }) => {
  const driver = await openGame(page, game);
  const [place] = playable((await driver.run()).state);
  const { spots, stock } = layoutFor(driver.size, 1);
  for (const spot of [spots[0], spots[place], stock]) await driver.tap(spot);
  await expect
    .poll(async () => (await driver.run()).log)
    .toEqual([
      [0, { place }],
      [0, { draw: true }],
    ]);
  expect((await driver.run()).status().score).toBe(10);
});
