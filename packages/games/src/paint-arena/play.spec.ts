import { autoplay } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { bot } from './bot';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.3 });

test('fires by itself at a robot that a thumb keeps in its sights', async ({ page }) => {
  const setup = { seed: 1, level: 1, options: { gun: 'marker', rivals: 'easy' } } as const;
  const { ticks, log } = autoplay(game.rules, bot, setup, ({ state }) =>
    state.robots.some(({ coats }) => coats > 0),
  );
  const { opened: driver, pass } = await withHeldClock(page, () =>
    openGame(page, game, { ...setup, ticks, log }),
  );
  await page.locator('.player-veil button').first().dispatchEvent('click');
  await driver.finger('down', { x: 250, y: 300 });
  await driver.finger('move', { x: 258, y: 300 });
  await pass(2000);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
