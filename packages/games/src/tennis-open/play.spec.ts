import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('serves by the button, and runs by a drag', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const button = { x: driver.size.width - 44, y: driver.size.height - 76 };
  await driver.tap(button);
  await pass(530);
  await driver.tap(button);
  await pass(100);
  await driver.finger('down', { x: 120, y: 400 });
  await driver.finger('move', { x: 60, y: 400 });
  await pass(200);
  await driver.finger('up', { x: 60, y: 400 });
  await pass(1100);
  const { state } = await driver.run();
  expect(state.rally.strokes).toBeGreaterThan(0);
  expect(state.players[0].x).toBeLessThan(1);
});
