import { autoplay, resolveSetup } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, withHeldClock } from '../../studio';
import { shortSighted } from './bot';
import { game } from './index';
import type { Move } from './rules';

test('pops gems that are placed by keys', async ({ page }) => {
  const setup = { ...resolveSetup(game.meta), seed: 1 } as never;
  const { log } = autoplay(game.rules, shortSighted, setup, (run) => run.status().score > 0);
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  for (const [, move] of log) {
    const { column, turn } = move as Move;
    for (let step = 0; step < turn; step += 1) await page.keyboard.press('ArrowUp');
    for (let step = 0; step < Math.abs(column - 2); step += 1)
      await page.keyboard.press(column < 2 ? 'ArrowLeft' : 'ArrowRight');
    await page.keyboard.press('Space');
    await pass(800);
  }
  await pass(1000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
