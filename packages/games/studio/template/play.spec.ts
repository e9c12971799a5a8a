import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { gridFor } from './view';

test.use(PHONE);

test('is won by taps', async ({ page }) => {
  const driver = await openGame(page, game);
  const { solution, side } = (await driver.run()).state;
  for (const lantern of solution) await driver.tap(gridFor(driver.size, side).centre(lantern));
  await expect(page.getByRole('dialog', { name: 'All lit!' })).toContainText('1,000');
});
