import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { ACE, cardsOf, rankOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { totalOf } from './hands';
import { game } from './index';
import { adviceFor, allowedActs, resultsOf, rules } from './rules';

describeConformance(game, { bot, golden, seedsForSkill: 6 });

function round(mine, dealer, shoe, ...acts) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  Object.assign(run.state, {
    hands: [{ cards: cardsOf(mine), doubled: false }],
    dealer: cardsOf(dealer),
    shoe: cardsOf(shoe).reverse(),
    active: 0,
    insurance: ['insure', 'decline'].includes(acts[0]) ? 'offered' : null,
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
    expect(resultsOf(round('AS AH', 'TD 9D', 'KC 2C', 'split'))).toEqual(['lose', 'win']);
  });

  it('lets the first two cards be surrendered for half a loss, and the dealer then rest', () => {
    const { tally, dealer } = round('TS 6H', 'TD 2D', '4C', 'surrender');
    expect([tally, dealer.length]).toEqual([[25], 2]);
    expect(allowedActs(round('TS 2H', 'TD 2D', '4C', 'hit'))).toEqual(['hit', 'stand']);
    expect(allowedActs(round('8S 8H', 'TD 2D', '7C 7D', 'split'))).not.toContain('surrender');
  });

  it('makes insurance cancel the loss to a blackjack, and otherwise cost 25', () => {
    expect(round('TS 9H', 'AS KD', '4C', 'insure').tally).toEqual([50]);
    expect(round('TS 9H', 'AS KD', '4C', 'decline').tally).toEqual([0]);
    expect(round('TS 9H', 'AS 7D', '4C', 'insure', 'stand').tally).toEqual([75]);
  });

  it('makes an insured blackjack worth one win, whatever the dealer holds', () => {
    const holes = ['AS KD', 'AS 7D'];
    expect(holes.flatMap((dealer) => round('AH KH', dealer, '4C', 'insure').tally)).toEqual([
      100, 100,
    ]);
  });

  it('offers insurance against every ace, blackjack or not, and the coach declines', () => {
    const states = range(200).map(
      (seed) => createRun(rules, { seed, level: 1, options: {} }).state,
    );
    const aces = states.filter(({ dealer }) => rankOf(dealer[0]) === ACE);
    expect(states.filter(({ insurance }) => insurance === 'offered')).toEqual(aces);
    expect(new Set(aces.map((state) => adviceFor(state).act))).toEqual(new Set(['decline']));
  });

  // The usual chart for four to eight decks, against 2 to 10 and the ace. P splits, R surrenders.
  it.each(
    Object.entries({
      '5S 3H': 'HHHHHHHHHH',
      '5S 4H': 'HDDDDHHHHH',
      '6S 4H': 'DDDDDDDDHH',
      '6S 5H': 'DDDDDDDDDH',
      'TS 2H': 'HHSSSHHHHH',
      'TS 3H': 'SSSSSHHHHH',
      'TS 4H': 'SSSSSHHHHH',
      'TS 5H': 'SSSSSHHHRH',
      'TS 6H': 'SSSSSHHRRR',
      'TS 7H': 'SSSSSSSSSS',
      'AS 2H': 'HHHDDHHHHH',
      'AS 3H': 'HHHDDHHHHH',
      'AS 4H': 'HHDDDHHHHH',
      'AS 5H': 'HHDDDHHHHH',
      'AS 6H': 'HDDDDHHHHH',
      'AS 7H': 'SDDDDSSHHH',
      'AS 8H': 'SSSSSSSSSS',
      '2S 2H': 'PPPPPPHHHH',
      '3S 3H': 'PPPPPPHHHH',
      '4S 4H': 'HHHPPHHHHH',
      '5S 5H': 'DDDDDDDDHH',
      '6S 6H': 'PPPPPHHHHH',
      '7S 7H': 'PPPPPPHHHH',
      '8S 8H': 'PPPPPPPPPP',
      '9S 9H': 'PPPPPSPPSS',
      'TS TH': 'SSSSSSSSSS',
      'AS AH': 'PPPPPPPPPP',
    }),
  )('advises on %s: %s', (mine, chart) => {
    const letters = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' };
    const advised = cardsOf('2D 3D 4D 5D 6D 7D 8D 9D TD AD').map((upCard) =>
      adviceFor({ hands: [{ cards: cardsOf(mine) }], active: 0, dealer: [upCard] }),
    );
    expect(advised.map(({ act }) => letters[act]).join('')).toBe(chart);
  });
});
