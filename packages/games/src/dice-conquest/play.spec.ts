import { createRng } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';

test.use(PHONE);

test('attacks from one tapped land to the next', async ({ page }) => {
  const driver = await openGame(page, game);
  const { state } = await driver.run();
  const { from, to } = bot(state, createRng(1)) as { from: number; to: number };
  for (const land of [from, to]) {
    const { x, y, width, height } = (await page
      .getByRole('button', { name: /, \d (die|dice)$/ })
      .nth(land)
      .boundingBox())!;
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
