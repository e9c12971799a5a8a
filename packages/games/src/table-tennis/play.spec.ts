import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use({ ...PHONE, deviceScaleFactor: 0.4 });

test('serves with the pace and the aim of a swipe', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  await driver.drag([
    { x: 150, y: 500 },
    { x: 230, y: 340 },
  ]);
  await pass(1200);
  const [[, stroke]] = (await driver.run()).log;
  expect(stroke).toEqual({ aim: 7, pace: 9, bend: 0, isChop: false });
});
