import { expect, test } from '@playwright/test';
import { openGame } from '../../studio';
import { game } from './index';
import { textOf } from './rules';

test('is won by typing its words', async ({ page }) => {
  const driver = await openGame(page, game);
  await page.keyboard.type(textOf((await driver.run()).state));
  await expect(page.getByRole('dialog')).toContainText('100%');
});
