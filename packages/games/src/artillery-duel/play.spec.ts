import { createRng, DEGREE, vec } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import type { Shot } from './state';

test.use(PHONE);

test('hits the rival with a throw pulled back by hand', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const shot = bot((await driver.run()).state, createRng(1)) as Shot;
  const from = { x: 220, y: 200 };
  await driver.drag([
    from,
    vec.add(from, vec.fromAngle((90 + shot.lean / 2) * DEGREE, 1.3 * shot.power)),
  ]);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
