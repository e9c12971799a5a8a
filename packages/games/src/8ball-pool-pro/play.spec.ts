import { createRng, vec } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { DESKTOP, hurry, openGame, PHONE } from '../../studio';
import { fullPull, layoutFor } from '../kits/billiards/view/layout';
import { ANGLE_STEP } from '../kits/table/aiming';
import { bot } from './bot';
import { game } from './index';

test.describe('touch', () => {
  test.use(PHONE);

  test('is played to its end: place, aim, pull', async ({ page }) => {
    await hurry(page);
    const driver = await openGame(page, game);
    const layout = layoutFor(driver.size);
    const { camera, powerBar } = layout;
    const grip = { x: centreOf(powerBar).x, y: powerBar.y + 10 };
    await driver.tap(layout.zoomButton);
    while ((await driver.settled()) === 'waiting') {
      const { state } = await driver.run();
      const shot = bot(state, createRng(state.tally.shots))!;
      const from = 'from' in shot ? shot.from : state.balls[0];
      if ('from' in shot) await driver.drag([camera.toStage(state.balls[0]), camera.toStage(from)]);
      const ahead = vec.add(from, vec.fromAngle(shot.angle * ANGLE_STEP, 16));
      await driver.tap(camera.toStage(ahead));
      await driver.drag([grip, { ...grip, y: grip.y + (fullPull(layout) * shot.power) / 100 }]);
    }
    await expect(page.getByRole('dialog')).toContainText(/win.*Potted[1-7]/);
  });
});

test.describe('desktop', () => {
  test.use(DESKTOP);

  test('shoots by pulling the mouse back, and by keys with spin', async ({ page }) => {
    await hurry(page);
    const driver = await openGame(page, game, { options: { opponent: 'friend' } });
    const { camera } = layoutFor(driver.size);
    await driver.drag([camera.toStage({ x: 50, y: 0 }), camera.toStage({ x: -50, y: 0 })]);
    await driver.settled();
    for (const key of ['k', 'l', 'ArrowUp', 'Space']) await page.keyboard.press(key);
    await driver.settled();
    const [[, first], [, second]] = (await driver.run()).log;
    expect(first).toMatchObject({ angle: 0, power: 100 });
    expect(second).toMatchObject({ power: 55, side: 2, top: -2 });
  });
});
