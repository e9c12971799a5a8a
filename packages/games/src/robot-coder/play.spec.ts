import { at, range } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE } from '../../studio';
import { game } from './index';
import { layoutFor } from './view/scene';

test.use(PHONE);

test('waters the first bud with three steps', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const { palette, run } = layoutFor(driver.size);
  for (const area of [...range(3).map(() => at(palette, 0)), run]) await driver.tap(centreOf(area));
  expect(await driver.settled()).toBe('won');
});
