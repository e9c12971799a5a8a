import { autoplay, resolveSetup } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { bot } from './bot';
import { game } from './index';

const { log, ticks } = autoplay(
  game.rules,
  bot,
  { ...resolveSetup(game.meta), seed: 1 },
  ({ state }) => state.passed === 1,
);

for (const [name, device] of Object.entries({ touch: PHONE, keyboard: {} })) {
  test.describe(name, () => {
    test.use(device);

    test('flaps through the first hoop', async ({ page }) => {
      const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
      for (const [index, [tick]] of log.entries()) {
        if (name === 'touch') await driver.tap({ x: 180, y: 300 });
        else await page.keyboard.press('Space');
        await pass(Math.round((((log[index + 1]?.[0] ?? ticks + 10) - tick) * 1000) / 60));
      }
      await expect(page.locator('.player-score')).not.toHaveText('0');
    });
  });
}
