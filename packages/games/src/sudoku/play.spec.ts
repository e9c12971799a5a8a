import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('takes a digit by tap and by key', async ({ page }) => {
  const driver = await openGame(page, game);
  const { grid, digits } = layoutFor(driver.size);
  for (const typed of [false, true]) {
    const { cell, digit } = bot((await driver.run()).state);
    await driver.tap(grid.centre(cell));
    if (typed) await page.keyboard.press(String(digit));
    else await driver.tap(centreOf(digits[digit - 1]));
  }
  expect((await driver.run()).status().score).toBe(10);
});
