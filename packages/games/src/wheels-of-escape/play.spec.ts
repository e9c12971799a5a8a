import { expect, test } from '@playwright/test';
import { DESKTOP, openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

async function expectChase(page, driver, steers) {
  await page.keyboard.press('p');
  await page.clock.resume();
  const run = await driver.run();
  expect(run.log.map(([, move]) => move.steer)).toEqual(steers);
  expect(run.state.points).toBeGreaterThan(0);
}

test.describe('desktop', () => {
  test.use(DESKTOP);

  test('takes the first gold, then steers by keys', async ({ page }) => {
    const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
    await page.keyboard.press('ArrowUp');
    await pass(1200);
    await page.keyboard.down('ArrowLeft');
    await pass(600);
    await page.keyboard.up('ArrowLeft');
    await expectChase(page, driver, [0, -1, 0]);
  });
});

test.describe('phone', () => {
  test.use(PHONE);

  test('steers by either half of the screen, and straight under two thumbs', async ({ page }) => {
    const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
    const left = { x: 60, y: 300 };
    await driver.finger('down', left, 0);
    await driver.finger('down', { x: 300, y: 300 }, 1);
    await pass(1200);
    await driver.finger('up', left, 0);
    await pass(400);
    await expectChase(page, driver, [0, 1]);
  });
});
