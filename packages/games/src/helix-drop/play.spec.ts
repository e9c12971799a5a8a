import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('drops through a gap that a finger turns to the front', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const score = page.locator('.player-score').first();
  // A touch may arrive a frame late, and the gap then passes while she is in the air.
  for (let turns = 0; turns < 30 && (await score.textContent()) === '0'; turns += 1) {
    await driver.finger('down', { x: 100, y: 400 });
    await driver.finger('move', { x: 145, y: 400 });
    await driver.finger('up', { x: 145, y: 400 });
    await pass(800);
  }
  await expect(score).not.toHaveText('0');
});
