import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { game } from './index';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('cooks and serves the first guest', async ({ page }) => {
  const { opened: driver, pass } = await withHeldClock(page, () => openGame(page, game));
  const { stations } = layoutFor(driver.size, 3);
  const [{ toppings }] = (await driver.run()).state.seats[1]!.dishes;
  await driver.tap(centreOf(stations.pan[0]));
  await pass(3500);
  for (const area of [stations.pan[0], ...stations.topping.slice(0, toppings), stations.plate[0]])
    await driver.tap(centreOf(area));
  await pass(200);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
