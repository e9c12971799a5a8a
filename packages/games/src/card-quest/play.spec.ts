import { createRng } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';

test.use(PHONE);

test('wins the first fight by a tap and the keys', async ({ page }) => {
  const driver = await openGame(page, game);
  await driver.tap({ x: driver.size.width / 2, y: driver.size.height - 62 });
  for (let { state } = await driver.run(); state.fight; { state } = await driver.run()) {
    const move = bot(state, createRng(1));
    await page.keyboard.press(move && 'card' in move ? String(move.card + 1) : 'e');
  }
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
