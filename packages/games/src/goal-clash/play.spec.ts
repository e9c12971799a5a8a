import { at, autoplay } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, PHONE, withHeldClock } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { GOAL } from './shot';
import { lensFor } from './view/layout';
import { cardsFor } from './view/teams';

for (const [name, device] of Object.entries({ touch: PHONE, mouse: DESKTOP })) {
  test.describe(name, () => {
    test.use(device);

    test('picks a club, scores with a swipe, then saves with a tap', async ({ page }) => {
      const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
      const { project } = lensFor(driver.size);
      await driver.tap(centreOf(at(cardsFor(driver.size), 0)));
      await driver.drag([project({ x: 0, y: 0, z: 0 }), project({ x: -2.9, y: 0.9, z: GOAL.z })]);
      await pass(3000);
      await expect(page.getByRole('status')).toHaveText(/GOAL|BULLSEYE/);

      // Every shot draws as often from the rng, so any first kick leads to the same reply.
      const setup = { seed: 1, level: 1, options: {} };
      const reply = autoplay(game.rules, bot, setup, ({ state }) => state.kick.taker === 'away');
      await driver.tap(project({ ...reply.state.kick.shot, z: GOAL.z }));
      await pass(2600);
      await expect(page.getByRole('status')).toHaveText('CAUGHT!');
    });
  });
}

test('aims and scores by keys', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
  await page.keyboard.down('ArrowRight');
  await pass(750);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Space');
  await pass(1400);
  await expect(page.getByRole('status')).toHaveText(/GOAL|BULLSEYE/);
});
