import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { gridFor } from './view/pieces';

test.use(PHONE);

test('captures by drags and taps', async ({ page }) => {
  const driver = await openGame(page, game, { options: { opponent: 'friend' } });
  const { centre } = gridFor(driver.size);
  await driver.drag([centre(42), centre(35)]);
  await driver.drag([centre(21), centre(28)]);
  for (const square of [35, 21]) await driver.tap(centre(square));
  expect((await driver.run()).status().score).toBe(10);
});
