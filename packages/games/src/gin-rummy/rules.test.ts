import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { playAtRandom, reshuffle } from '../kits/cardroom/testing';
import { cardsOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match } from './match';
import { arrange, defend } from './melds';
import { opponent } from './opponent';

const SHORT = { target: '50' };

describeConformance(game, {
  bot,
  golden,
  setups: [11, 16].map((level) => ({ level, options: SHORT })),
});

describeMatch(game, match, {
  opponent,
  matchesForStrength: 60,
  hidden: ({ hands, stock }, viewer, rng) =>
    reshuffle([stock, ...hands.filter((_hand, seat) => seat !== viewer)], rng),
});

const setupOf = (options = {}) => ({ ...resolveSetup(game.meta, { options }), seats: 2 });
const start = (options) => match.start(createRng(1), setupOf(options));
const world = { rng: createRng(1), cue() {} };

/** The result of knocking with the last of her cards, or false if that is refused. */
function knock(own, other, options) {
  const state = { ...start(options), step: 'discarding', hands: [cardsOf(own), cardsOf(other)] };
  return (
    match.play(state, 0, { discard: cardsOf(own).at(-1), knock: true }, world) && state.sheet[0]
  );
}

describe('gin rummy', () => {
  it.each([
    ['AH 2H 3H KC', 10],
    ['QH KH AH', 21],
    ['7C 7D 7H 8H 9H', 14],
    ['7C 7D 7S 7H 8H 9H', 0],
  ])('leaves of %s a deadwood of %i', (hand, deadwood) => {
    expect(arrange(cardsOf(hand)).deadwood).toBe(deadwood);
  });

  it('lays one card off after another, on the run before the set', () => {
    const melds = [cardsOf('8C 8D 8S'), cardsOf('5H 6H 7H')];
    expect(defend(cardsOf('8H 9H 2C'), melds)).toMatchObject({
      laidOff: cardsOf('8H 9H'),
      deadwood: 2,
    });
  });

  const MELDS = 'AC 2C 3C 5D 5H 5S 9S TS JS';
  it.each([
    [
      'a knock',
      `${MELDS} 4H KD`,
      'QS 9D',
      {},
      { ending: 'knock', winner: 0, difference: 5, bonus: 0 },
    ],
    [
      'a tie as an undercut',
      `${MELDS} 4H KD`,
      'QS 4D',
      {},
      { ending: 'undercut', winner: 1, difference: 0, bonus: 25 },
    ],
    [
      'gin, with nothing laid off',
      `${MELDS} 4C KD`,
      'QS 4D',
      {},
      { ending: 'gin', difference: 14, bonus: 25 },
    ],
    ['big gin', `${MELDS} 4C 8S`, '4D', { bigGin: 'yes' }, { ending: 'bigGin', bonus: 31 }],
  ])('scores %s', (_name, own, other, options, result) => {
    expect(knock(own, other, options)).toMatchObject(result);
  });

  it('refuses a knock over the limit', () => {
    expect(knock(`${MELDS} 4H KD`, '4D', { ginOnly: 'yes' })).toBe(false);
  });

  it('bars the upcard once both have passed, and a card just taken', () => {
    const passed = start();
    for (const seat of [0, 1]) match.play(passed, seat, { draw: 'neither' }, world);
    expect(match.legal(match.seenBy(passed, 0))).toEqual([{ draw: 'stock' }]);
    const took = start();
    const [upcard] = took.pile;
    match.play(took, 0, { draw: 'pile' }, world);
    expect(match.play(took, 0, { discard: upcard, knock: false }, world)).toBe(false);
  });

  it('always ends under random play', () => {
    for (const seed of range(2)) expect(playAtRandom(match, setupOf(SHORT), seed)).toContain(1);
  });
});
