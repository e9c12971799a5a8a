import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { layoutFor } from './view';

test.use(PHONE);

test('boosts on a tapped answer and on a typed one', async ({ page }) => {
  const driver = await openGame(page, game);
  const run = await driver.run();
  const tapped = bot(run.state);
  await driver.tap(centreOf(layoutFor(driver.size).answers[tapped.choice]));
  run.play(tapped);
  await page.keyboard.type(String(run.state.question.answer));
  await expect.poll(async () => (await driver.run()).state.right).toBe(2);
});
