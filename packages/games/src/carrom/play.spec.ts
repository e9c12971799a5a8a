import { createRng, vec } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { ANGLE_STEP } from '../kits/table/aiming';
import { bot } from './bot';
import { game } from './index';
import { FULL_PULL, knobAt, layoutFor } from './view/layout';

test.describe('touch', () => {
  test.use(PHONE);

  test('pockets a piece: slide, pull, let go', async ({ page }) => {
    await hurry(page);
    const driver = await openGame(page, game);
    const layout = layoutFor(driver.size);
    const middle = layout.camera.toStage({ x: 0, y: 0 });
    for (let run = await driver.run(); run.status().score === 0; run = await driver.run()) {
      const { place, angle, power } = bot(run.state, createRng(run.ticks))!;
      await driver.tap(knobAt(layout, place));
      await driver.drag([
        middle,
        vec.subtract(middle, vec.fromAngle(angle * ANGLE_STEP, (FULL_PULL * power) / 100)),
      ]);
      expect(await driver.settled()).toBe('waiting');
    }
    await expect(page.locator('.player-score')).not.toHaveText('0');
  });
});

test('strikes by keyboard', async ({ page }) => {
  const driver = await openGame(page, game);
  for (const key of ['e', 'e', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  expect((await driver.run()).log).toEqual([[0, { seat: 0, place: 20, angle: 27_000, power: 65 }]]);
});
