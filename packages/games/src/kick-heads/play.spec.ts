import { autoplay } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, withHeldClock } from '../../studio';
import { bot } from './bot';
import { game } from './index';

const { log, ticks } = autoplay(
  game.rules,
  bot,
  { seed: 1, level: 1, options: { cup: 'playground' } },
  ({ state }) => state.score > 0,
);

test('scores by the keys that the bot would press', async ({ page }) => {
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  const held = new Set<string>();
  let passedMs = 0;
  for (const [index, [, move]] of log.entries()) {
    if (typeof move === 'string') continue;
    const wanted = {
      ArrowLeft: move.run < 0,
      ArrowRight: move.run > 0,
      ArrowUp: move.jump,
      Space: move.kick,
    };
    for (const [key, down] of Object.entries(wanted)) {
      if (down === held.has(key)) continue;
      await page.keyboard[down ? 'down' : 'up'](key);
      held[down ? 'add' : 'delete'](key);
    }
    // To the middle of a tick, so that rounding cannot move a key press to its neighbour.
    const dueMs = Math.round((((log[index + 1]?.[0] ?? ticks + 30) + 0.5) * 1000) / 60);
    await pass(dueMs - passedMs);
    passedMs = dueMs;
  }
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
