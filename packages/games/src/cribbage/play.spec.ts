import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE, tapTarget } from '../../studio';
import { nameOf } from '../kits/cards/deck';
import { game } from './index';

test.use(PHONE);

test('gives two cards to the crib and plays one, by touch', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const [hand] = (await driver.run()).state.hands;
  for (const card of hand.slice(0, 2)) await tapTarget(page, nameOf(card));
  await tapTarget(page, 'To the crib');
  await driver.settled();
  await tapTarget(page, nameOf(hand[2]));
  await expect.poll(async () => (await driver.run()).state.played[0]).toEqual([hand[2]]);
  expect((await driver.run()).state.given[0]).toEqual(hand.slice(0, 2));
});
