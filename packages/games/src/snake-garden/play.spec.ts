import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { OFFSETS } from './paths';
import { rules } from './rules';

test.use(PHONE);

test('eats a berry, steered by swipes', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const run = createRun(rules, { seed: 1, level: 1, options: { goal: 'garden', snake: 'grass' } });
  const middle = { x: 180, y: 300 };
  const rng = createRng(1);
  while (run.state.eaten === 0) {
    const move = bot(run.state, rng);
    if (move && run.play(move)) {
      const [x, y] = OFFSETS[move.turn];
      await driver.drag([middle, { x: middle.x + 40 * x, y: middle.y + 40 * y }]);
    }
    for (const _ of range(3)) run.tick();
    await pass(50);
  }
  await pass(400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
