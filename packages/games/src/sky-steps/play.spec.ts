import { at, createRng } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('runs and jumps to a raindrop by two thumbs', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const { width, height } = driver.size;
  const { pads } = game.rules.start(createRng(1), { level: 1, options: { hero: 'mouse' } });
  const { x, z } = at(pads, 1);
  await driver.finger('down', { x: 100, y: 400 });
  await driver.finger('move', { x: 100 + 6 * z, y: 400 - 6 * x });
  await pass(200);
  await driver.finger('down', { x: width - 46, y: height - 48 }, 1);
  await pass(1400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
