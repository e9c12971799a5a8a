import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { rankOf } from '../kits/cards/deck';
import { game } from './index';
import { match } from './match';
import { WILD } from './turns';
import { handOf } from './view/table';

test.use(PHONE);

test('refuses a wrong card, and scores a matching one', async ({ page }) => {
  const driver = await openGame(page, game);
  const { state } = await driver.run();
  const hand = handOf({
    size: driver.size,
    state: { ...match.seenBy(state, 0), party: { canMove: true } },
  });
  const corner = ({ at }) => ({ x: at.x - 24, y: at.y });
  await driver.tap(corner(hand.find(({ dimmed }) => dimmed)));
  expect((await driver.run()).log).toEqual([]);
  await driver.tap(corner(hand.find(({ dimmed, card }) => !dimmed && rankOf(card) !== WILD)));
  expect((await driver.run()).status().score).toBe(5);
});
