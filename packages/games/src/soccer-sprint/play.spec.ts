import { autoplay, createRun } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { bot } from './bot';
import { WIND_UP_TICKS } from './chance';
import { game } from './index';
import { modelSwipe } from './view/kicking';

const { things } = createRun(game.rules, { seed: 1, level: 1, options: {} }).state;
const { lane } = things.find(({ kind }) => kind === 'star')!;

test.use(PHONE);

test('swipes into the lane of the first stars', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([
    { x: 180, y: 400 },
    { x: 180 + 80 * lane, y: lane === 0 ? 320 : 400 },
  ]);
  await pass(2400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});

test('slides by a swipe down and hurdles by a key', async ({ page }) => {
  const { opened: driver } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([
    { x: 180, y: 300 },
    { x: 180, y: 380 },
  ]);
  await page.keyboard.press('ArrowUp');
  // A pause saves the run at once.
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.clock.resume();
  const { log } = await driver.run();
  expect(log.map(([, move]) => move)).toEqual([{ step: 'down' }, { step: 'up' }]);
});

test('scores with a swipe at a corner', async ({ page }) => {
  const setup = { seed: 1, level: 1, options: { runner: 'sol' } };
  const { ticks, log, state } = autoplay(
    game.rules,
    bot,
    setup,
    (run) => run.state.chance === WIND_UP_TICKS,
  );
  const { opened: driver, pass } = await withHeldClock(page, () =>
    openGame(page, game, { ...setup, ticks, log }),
  );
  await page.getByRole('button', { name: 'Resume' }).click();
  const [ball, corner] = modelSwipe({ state, size: driver.size });
  await driver.drag([ball, { ...corner, x: 2 * ball.x - corner.x }]);
  await pass(800);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.clock.resume();
  expect((await driver.run()).state).toMatchObject({ goals: 1, shot: { flight: {} } });
});
