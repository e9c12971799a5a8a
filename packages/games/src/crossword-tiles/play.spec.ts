import { expect, test } from '@playwright/test';
import { hurry, openGame } from '../../studio';
import { game } from './index';
import { playFor } from './opponent';
import { layoutFor } from './view/layout';

test('scores a word that is clicked into place, and the rival answers', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const { position } = (await driver.run()).state;
  const tiles = playFor(position, 'medium')?.tiles ?? [];
  for (const { cell, letter } of tiles) {
    await driver.tap(layoutFor(driver.size).grid.centre(cell));
    await page.keyboard.press(letter.toLowerCase());
  }
  await page.keyboard.press('Enter');
  await expect(page.locator('.player-score')).not.toHaveText('0');
  await driver.settled();
});
