import { expect, test } from '@playwright/test';
import { DESKTOP, hurry, openGame, tapTarget } from '../../studio';
import { game } from './index';

test.use(DESKTOP);

test('calls by mouse, and plays a trick by keyboard', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  await tapTarget(page, 'Bid 2');
  await driver.settled();
  await page
    .getByRole('button', { name: /of spades$/ })
    .last()
    .focus();
  await page.keyboard.press('Enter');
  await driver.settled();
  await page.keyboard.press('l');
  await expect(page.getByText(/Last trick.*You, \w+ of spades/).first()).toBeAttached();
  expect((await driver.run()).state.bids[0]).toBe(2);
});
