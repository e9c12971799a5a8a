import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { cardsOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { rules } from './rules';
import { DRAW, movesIn } from './tomb';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 5 },
  setups: [{ level: 25, options: { overlap: 'yes' } }],
});

const world = { rng: createRng(1), cue() {} };
const runOf = (level, seed = 1, options = {}) =>
  createRun(rules, { ...resolveSetup(game.meta, { level, options }), seed });
const take = (state, cards) => rules.play(state, { cards: cardsOf(cards) }, world);

/** The first tomb has four rows. */
const tombOf = (parts, options) => ({
  ...runOf(1, 1, options).state,
  cards: cardsOf('2C 3C 4C 7S 5C 8C 6H 7D KS QH'),
  talon: cardsOf('AS 9D 4D'),
  ...parts,
});

describe('pyramid', () => {
  it.each([
    ['6H 7D', true],
    ['KS', true],
    ['QH AS', true],
    ['6H 7S', false],
    ['6H QH', false],
    ['6H', false],
    ['KS KS', false],
    ['9D 4D', false],
  ])('takes %s: %s', (cards, isTaken) => {
    expect(take(tombOf(), cards)).toBe(isTaken);
  });

  it('pairs the stock with the waste, and uncovers the waste’s next card', () => {
    const state = tombOf({ cursor: 2 });
    expect(take(state, '9D 4D')).toBe(true);
    expect(take(state, 'AS QH')).toBe(true);
  });

  it.each([
    ['yes', true],
    ['no', false],
  ])('with overlap %s pairs a card with the only one on it: %s', (overlap, isTaken) => {
    expect(take(tombOf({ left: 0b11_0111_1111 }, { overlap }), '6H 7S')).toBe(isTaken);
  });

  it('keeps a cobra from the stock', () => {
    const { state } = runOf(16);
    Object.assign(state, {
      cards: [...range(10), ...cardsOf('6H 9H TH JH 7H')],
      talon: cardsOf('7S'),
    });
    expect([take(state, '6H 7S'), take(state, '6H 7H')]).toEqual([false, true]);
  });

  it('is lost when the last pass ends with no pair', () => {
    const state = tombOf({ left: 1, talon: cardsOf('9D') });
    const draws = range(9).filter(() => rules.play(state, DRAW, world));
    expect([draws.length, rules.status(state).phase]).toEqual([5, 'lost']);
  });

  it('always ends under random play', () => {
    for (const level of [1, 7, 13]) {
      const [run, rng] = [runOf(level), createRng(level)];
      while (run.status().phase === 'waiting')
        expect(run.play(rng.pick(movesIn(run.state)))).toBe(true);
    }
  });
});
