import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { playAtRandom, reshuffle } from '../kits/cardroom/testing';
import { cardsOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';
import { scoreOf } from './scoring';

const SHORT = { target: '150' };

describeConformance(game, {
  bot,
  golden,
  skillSetup: { options: SHORT },
  setups: [{ level: 12, options: SHORT }],
});

describeMatch(game, match, {
  opponent,
  setup: { options: SHORT },
  matchesForStrength: 40,
  hidden: ({ hands }, viewer, rng) =>
    reshuffle(
      hands.filter((_hand, seat) => seat !== viewer),
      rng,
    ),
});

const setupOf = (options = {}) => ({ ...resolveSetup(game.meta, { options }), seats: 4 });
const start = (options) => match.start(createRng(1), setupOf(options));
const world = { rng: createRng(1), cue() {} };

describe('spades', () => {
  it.each([
    ['a contract with bags', [3, 4], [5, 4], 0, {}, { made: 70, bags: 2, penalty: 0 }],
    ['a set', [3, 4], [3, 3], 0, {}, { made: -70, bags: 0 }],
    ['a nil', [0, 4], [0, 4], 0, {}, { made: 40, nils: 100 }],
    ['a broken nil, which is no help', [0, 4], [2, 3], 0, {}, { made: -40, nils: -100, bags: 2 }],
    ['the tenth bag', [2, 2], [3, 3], 8, {}, { bags: 2, penalty: -100 }],
    ['ten for 200', [5, 5], [5, 5], 0, { tenForTwo: 'yes' }, { made: 200 }],
    ['a bid under the board', [1, 1], [2, 1], 0, { board: 'yes' }, { made: -40 }],
  ])('scores %s', (_name, bids, taken, oldBags, options, expected) => {
    const bidding = { ...start(options), bids: [bids[0], 3, bids[1], 3] };
    expect(scoreOf(bidding, [taken[0], 0, taken[1], 0], 0, oldBags)).toMatchObject(expected);
  });

  it('keeps a hand face down until its seat looks or bids a blind nil, for double', () => {
    const state = { ...start(), blind: [true, false, true, false] };
    expect(match.seenBy(state, 0).hand).toEqual([]);
    expect(match.play(state, 0, { bid: 3 }, world)).toBe(false);
    expect(match.play(state, 0, { bid: 0 }, world)).toBe(true);
    expect(match.seenBy(state, 0).hand).toHaveLength(13);
    expect(scoreOf({ ...state, bids: [0, 3, 3, 3] }, [0, 5, 3, 5], 0, 0).nils).toBe(200);
  });

  it('has a partner overtake a nil bidder who is winning the trick', () => {
    const [low, nine, four] = cardsOf('3H 9H 4H');
    const trick = [
      { seat: 3, card: low },
      { seat: 0, card: nine },
      { seat: 1, card: four },
    ];
    const seen = {
      ...match.seenBy(start(), 2),
      step: 'playing',
      awaited: [2],
      bids: [0, 4, 4, 4],
      trick,
      hand: cardsOf('2H JH 5C'),
    };
    expect(opponent(seen, 'medium', createRng(3))).toEqual({ card: cardsOf('JH')[0] });
  });

  it('always ends under random play', () => {
    for (const seed of range(6))
      expect(playAtRandom(match, setupOf({ blindNil: 'yes' }), seed)).toContain(1);
  });
});
