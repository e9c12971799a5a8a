import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { playAtRandom, reshuffle } from '../kits/cardroom/testing';
import { cardsOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';

describeConformance(game, { bot, golden, seedsForSkill: 8, setups: [{ level: 17 }] });

describeMatch(game, match, {
  opponent,
  matchesForStrength: 70,
  hidden({ hands, stock }, viewer, rng) {
    // The trump lies face up under the stock.
    const covered = stock.splice(1);
    reshuffle([covered, ...hands.filter((_hand, seat) => seat !== viewer)], rng);
    stock.push(...covered);
  },
});

const setupOf = (seats, options = {}) => ({ ...resolveSetup(game.meta, { options }), seats });
const world = { rng: createRng(1), cue() {} };
const DECLINE = { decline: true };
const card = (code) => ({ card: cardsOf(code)[0] });

/** Spades are trumps, and seat 0 attacks. */
function tableOf(hands, { stock, ...options } = {}) {
  const state = {
    ...match.start(createRng(1), setupOf(hands.length, options)),
    hands: hands.map(cardsOf),
    stock: stock ? cardsOf(stock) : [],
    trump: cardsOf('6S')[0],
    attacker: 0,
    defender: 1,
    awaited: [0],
  };
  function play(...moves) {
    const results = moves.map((move) => match.play(state, state.awaited[0], move, world));
    while (state.step === 'clearing') match.tick(state, world);
    return results.every(Boolean);
  }
  return { state, play };
}

describe('durak', () => {
  it.each([
    ['TH', true],
    ['7S', true],
    ['8H', false],
    ['AD', false],
  ])('lets %s beat the nine of hearts: %s', (code, isBeaten) => {
    expect(tableOf(['9H 6C', 'TH 7S 8H AD']).play(card('9H'), card(code))).toBe(isBeaten);
  });

  it('takes only ranks that are down, from anyone, and makes a taker miss her attack', () => {
    const { state, play } = tableOf(['9H 6C', '7C 8C TC', '9D KD']);
    play(card('9H'), DECLINE);
    expect(play(card('6C'))).toBe(false);
    expect(play(DECLINE, card('9D'), DECLINE)).toBe(true);
    expect([state.hands[1].length, state.attacker]).toEqual([5, 2]);
  });

  it('refills the attacker first, and lets a defender who held attack', () => {
    const { state, play } = tableOf(['9H 6C', 'TH 7C'], { stock: '6S AD' });
    play(card('9H'), card('TH'), DECLINE);
    expect([state.hands.map((hand) => hand.length), state.attacker]).toEqual([[3, 1], 1]);
  });

  it('passes an attack on only to a hand that could hold it off', () => {
    const pass = { pass: cardsOf('9D')[0] };
    expect(tableOf(['9H 6C', '9D 7C'], { passing: 'yes' }).play(card('9H'), pass)).toBe(false);
    const { state, play } = tableOf(['9H 6C 7D', '9D 7C'], { passing: 'yes' });
    expect(play(card('9H'), pass)).toBe(true);
    expect(state.defender).toBe(0);
  });

  it('is drawn when the last card beats the last attack', () => {
    const { state, play } = tableOf(['9H', 'TH']);
    play(card('9H'), card('TH'));
    expect(match.places(state)).toEqual([1, 1]);
  });

  it.each([2, 3, 4])('always ends under random play among %i', (seats) => {
    for (const passing of ['yes', 'no'])
      expect(playAtRandom(match, setupOf(seats, { passing }), seats)).toContain(1);
  });
});
