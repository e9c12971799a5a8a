import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { cameraOn, centreOfSquare } from './view/scene';

test.use(PHONE);

test('picks up gold with a tap, and explores by key', async ({ page }) => {
  const driver = await openGame(page, game);
  const { hero, items } = (await driver.run()).state;
  await driver.tap(
    cameraOn(driver.size, centreOfSquare(hero)).toStage(centreOfSquare(items.at(-1).square)),
  );
  expect((await driver.run()).status().score).toBe(25);
  await page.keyboard.press('e');
  await expect.poll(async () => (await driver.run()).state.turns).toBeGreaterThan(1);
});
