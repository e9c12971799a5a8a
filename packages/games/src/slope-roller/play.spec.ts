import { createRun } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('rolls into the first sparks under a finger', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const { road } = createRun(game.rules, { seed: 1, level: 1, options: { orb: 'sun' } }).state;
  const way = Math.sign(road.sparks[0]?.side ?? 0);
  await driver.finger('down', { x: driver.size.width / 2 + 20 * way, y: 400 });
  await pass(1100);
  await driver.finger('up', { x: driver.size.width / 2, y: 400 });
  await pass(1200);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
