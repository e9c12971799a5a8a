import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('bids and leads by touch, and is told why a spade may not lead', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  await tapTarget(page, 'Bid 4');
  await driver.settled();
  await tapTarget(page, /of spades, cannot be played/);
  await expect(page.getByText('Spades are not broken yet').first()).toBeAttached();
  await tapTarget(page, /of hearts$/);
  await expect.poll(async () => (await driver.run()).state.hands[0].length).toBe(12);
  expect((await driver.run()).state.bids[0]).toBe(4);
});
