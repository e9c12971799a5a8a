import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { cardsOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { totalOf } from './hands';
import { game } from './index';
import { adviceFor, resultsOf, rules } from './rules';

describeConformance(game, { bot, golden, seedsForSkill: 6 });

function round(mine, dealer, shoe, ...acts) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  Object.assign(run.state, {
    hands: [{ cards: cardsOf(mine), doubled: false }],
    dealer: cardsOf(dealer),
    shoe: cardsOf(shoe).reverse(),
    active: 0,
    tally: [],
  });
  for (const act of acts) expect(run.play({ act })).toBe(true);
  while (run.tick());
  return run.state;
}

describe('blackjack', () => {
  it('counts an ace as 11 while it can', () => {
    expect(['AS 6H', 'AS 6H KD', 'AS AH 9C'].map((hand) => totalOf(cardsOf(hand)))).toEqual([
      17, 17, 21,
    ]);
  });

  it('has the dealer draw on 16 and stand on soft 17', () => {
    expect(round('TS 8H', 'AS 6D', '4C', 'stand').tally).toEqual([100]);
    expect(round('TS 8H', 'TD 6D', '4C', 'stand').tally).toEqual([0]);
  });

  it('counts a doubled hand twice, won or lost', () => {
    expect(round('5S 6H', 'TD 9D', 'KC', 'double').tally).toEqual([150]);
    expect(round('5S 6H', 'TD 9D', '2C', 'double').tally).toEqual([-50]);
  });

  it('gives split aces one card each, and no blackjack', () => {
    expect(resultsOf(round('AS AH', 'TD 9D', 'KC 2C', 'split'))).toEqual(['Lose', 'Win']);
  });

  it.each([
    ['TS 6H', 'TD', 'hit'],
    ['TS 2H', '4D', 'stand'],
    ['TS 2H', '3D', 'hit'],
    ['AS 7H', '9D', 'hit'],
    ['AS 7H', '6D', 'double'],
    ['9S 9H', '7D', 'stand'],
    ['8S 8H', 'AD', 'split'],
  ])('advises on %s against %s: %s', (mine, dealer, act) => {
    const state = { hands: [{ cards: cardsOf(mine) }], active: 0, dealer: cardsOf(dealer) };
    expect(adviceFor(state).act).toBe(act);
  });
});
