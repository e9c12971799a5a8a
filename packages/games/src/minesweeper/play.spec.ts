import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { meadowFor } from './view/meadow';

async function begin(page) {
  const driver = await openGame(page, game);
  const spotOf = (square) => centreOf(meadowFor(driver.size, 'small').areaOf(square));
  await driver.tap(spotOf(0));
  const run = await driver.run();
  expect(run.status().score).toBeGreaterThan(0);
  const square = run.state.open.indexOf(false);
  return {
    driver,
    spot: spotOf(square),
    flagged: async () => (await driver.run()).state.flags[square],
  };
}

test('digs by click, and flags by right click', async ({ page }) => {
  const { driver, spot, flagged } = await begin(page);
  await page.locator('canvas').click({
    button: 'right',
    position: { x: spot.x * driver.size.unit, y: spot.y * driver.size.unit },
  });
  await expect.poll(flagged).toBe(true);
});

test.describe('touch', () => {
  test.use(PHONE);

  test('flags by a long press', async ({ page }) => {
    const { driver, spot, flagged } = await begin(page);
    await driver.finger('down', spot);
    await expect.poll(flagged).toBe(true);
  });
});
