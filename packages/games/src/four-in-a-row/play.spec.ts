import { range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { gridFor } from './view';

test.use(PHONE);

test('is won by one friend tapping and lost by another typing', async ({ page }) => {
  const driver = await openGame(page, game, { options: { opponent: 'friend' } });
  for (const column of range(4)) {
    await driver.tap(gridFor(driver.size).centre(column));
    if (column < 3) await page.keyboard.press('7');
  }
  await expect(page.getByRole('dialog', { name: 'Red wins' })).toContainText('1,039');
});
