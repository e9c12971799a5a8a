import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('flies with a drag, and shoots down a drone', async ({ page }) => {
  const driver = await openGame(page, game);
  await driver.finger('down', { x: 180, y: 400 });
  await driver.finger('move', { x: 220, y: 400 });
  await expect.poll(async () => (await driver.run()).state.goal.x).toBeGreaterThan(220);
  await expect.poll(async () => (await driver.run()).status().score).toBeGreaterThan(0);
});
