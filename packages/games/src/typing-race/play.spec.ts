import { expect, test } from '@playwright/test';
import { openGame } from '../../studio';
import { game } from './index';

test('is won by typing its words', async ({ page }) => {
  const driver = await openGame(page, game);
  await page.keyboard.type((await driver.run()).state.text);
  await expect(page.getByRole('dialog')).toContainText('100%');
});
