import { autoplay, vec } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { HEADINGS } from './maze';

const { log, ticks } = autoplay(
  game.rules,
  bot,
  { seed: 1, level: 1, options: {} },
  ({ state }) => state.score > 0,
);

test.use(PHONE);

test('is swiped to the first prize', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const from = { x: 180, y: 260 };
  for (const [index, [tick, move]] of log.entries()) {
    if (typeof move === 'string' || !('heading' in move)) continue;
    await driver.drag([from, vec.add(from, vec.scale(HEADINGS[move.heading], 60))]);
    // Each swipe comes a little before its corner, as a player's would.
    const waitTicks = (log[index + 1]?.[0] ?? ticks + 20) - tick - (index === 0 ? 5 : 0);
    await pass(Math.round((waitTicks * 1000) / 60));
  }
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
