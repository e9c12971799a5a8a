import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { playAtRandom, reshuffle } from '../kits/cardroom/testing';
import { SPADES, suitOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match, tenthsFor } from './match';
import { opponent } from './opponent';

const SHORT = { rounds: '3' };

describeConformance(game, {
  bot,
  golden,
  skillSetup: { options: SHORT },
  setups: [{ level: 11, options: SHORT }],
});

describeMatch(game, match, {
  opponent,
  setup: { options: SHORT },
  matchesForStrength: 24,
  hidden: ({ hands }, viewer, rng) =>
    reshuffle(
      hands.filter((_hand, seat) => seat !== viewer),
      rng,
    ),
});

const setupAt = (level) => ({ ...resolveSetup(game.meta, { level }), seats: 4 });

describe('call break', () => {
  it.each([
    [4, 4, false, 40],
    [4, 6, false, 42],
    [4, 3, false, -40],
    [8, 9, false, 81],
    [8, 9, true, 130],
    [8, 7, true, -80],
  ])(
    'scores a call of %i with %i tricks (bonus: %s) as %i tenths',
    (call, taken, bonus, tenths) => {
      expect(tenthsFor(call, taken, bonus)).toBe(tenths);
    },
  );

  it('deals everyone a spade', () => {
    const hands = range(100).flatMap((seed) => match.start(createRng(seed), setupAt(1)).hands);
    expect(hands.filter((hand) => hand.every((card) => suitOf(card) !== SPADES))).toEqual([]);
  });

  it('always ends under random play, at every venue', () => {
    for (const level of [1, 6, 11, 16])
      expect(playAtRandom(match, setupAt(level), level)).toContain(1);
  });
});
