import { createRun } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('carves through the first gate under a thumb', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const { piste } = createRun(game.rules, { seed: 1, level: 1, options: { skier: 'bear' } }).state;
  const arrow = { x: (piste.features[0]?.side ?? 0) > 0 ? 126 : 46, y: driver.size.height - 48 };
  await driver.finger('down', arrow);
  await pass(600);
  await driver.finger('up', arrow);
  await pass(3400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
