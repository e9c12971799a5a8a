import { createRun } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, withHeldClock } from '../../studio';
import { game } from './index';

test('sings the first note by its key', async ({ page }) => {
  const { state } = createRun(game.rules, { seed: 1, level: 1, options: { choir: 'alley' } });
  const { lane, at } = state.tiles[4]!;
  const { pass } = await withHeldClock(page, () => openGame(page, game));
  await page.keyboard.press('Space');
  await pass((at * 1000) / 60);
  await page.keyboard.press(`Key${'DFJK'[lane]}`);
  await pass(600);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
