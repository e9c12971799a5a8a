import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('lays two storeys with two taps', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.tap({ x: 180, y: 400 });
  await pass(1600);
  expect((await driver.run()).status().score).toBe(20);
  await driver.tap({ x: 180, y: 400 });
  await pass(1200);
  expect((await driver.run()).log).toHaveLength(2);
});
