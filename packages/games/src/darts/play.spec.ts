import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('throws where a finger slides the sight', async ({ page }) => {
  const driver = await openGame(page, game);
  await driver.drag([
    { x: 200, y: 420 },
    { x: 200, y: 380 },
  ]);
  await driver.settled();
  const [dart] = (await driver.run()).state.visit;
  expect(dart.y).toBeLessThan(-5);
  expect(dart.times).toBeGreaterThan(0);
});
