import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('hops forward on a tap, and aside on a swipe', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([
    { x: 200, y: 400 },
    { x: 140, y: 400 },
  ]);
  await pass(200);
  await driver.tap({ x: 200, y: 400 });
  await pass(1400);
  expect((await driver.run()).status().score).toBe(10);
});
