import { range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('merges by swipes and keys', async ({ page }) => {
  const driver = await openGame(page, game);
  for (const _ of range(3)) {
    await driver.drag([
      { x: 250, y: 300 },
      { x: 150, y: 310 },
    ]);
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowRight');
  }
  const run = await driver.run();
  expect(run.log.map(([, { way }]) => way)).toContain('left');
  expect(run.status().score).toBeGreaterThan(0);
});
