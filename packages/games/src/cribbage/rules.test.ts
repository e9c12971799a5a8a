import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range, resolveSetup } from '@playloft/engine/rules';
import { isResting } from '@playloft/engine/testing';
import { describe, expect, it } from 'vitest';
import { playAtRandom, reshuffle } from '../kits/cardroom/testing';
import { cardsOf } from '../kits/cards/deck';
import { bot } from './bot';
import { pegged, pointsOf, showOf, showPoints, valueOf } from './counting';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';

describeConformance(game, {
  bot,
  golden,
  setups: [11, 16].map((level) => ({ level, options: { target: '61' } })),
});

describeMatch(game, match, {
  opponent,
  matchesForStrength: 50,
  hidden({ hands, given, pack, step }, viewer, rng) {
    const others = (lists) => lists.filter((_list, seat) => seat !== viewer);
    if (step === 'discarding') return reshuffle([pack, ...others(hands), ...others(given)], rng);
    // Whoever is to play must still be able to, so only the ten-cards change places.
    for (const hand of others(hands)) {
      const [held, spare] = [hand, pack].map((cards) =>
        cards.findIndex((card) => valueOf(card) === 10),
      );
      if (held >= 0) [hand[held], pack[spare]] = [pack[spare], hand[held]];
    }
  },
});

const setupAt = (level) => ({ ...resolveSetup(game.meta, { level }), seats: 2 });
const world = { rng: createRng(1), cue() {} };
const stateWith = (parts, level = 1) => ({
  ...match.start(createRng(1), setupAt(level)),
  dealer: 1,
  ...parts,
});

describe('cribbage', () => {
  it.each([
    ['5C 5D 5H JS', '5S', false, 29],
    ['7C 7D 8H 8S', '9C', false, 24],
    ['2H 4H 8H QH', 'KC', false, 4],
    ['2H 4H 8H QH', 'KC', true, 0],
    ['QC KD AH 2S', '8C', false, 0],
  ])('shows %s with %s (crib: %s) for %i', (hand, starter, isCrib, points) => {
    expect(pointsOf(showOf(cardsOf(hand), cardsOf(starter)[0], isCrib))).toBe(points);
  });

  it.each([
    ['7C 8D', 2],
    ['5C 5D 5H', 8],
    ['4C 6D 5H', 5],
    ['2C 4D 4H 3S', 0],
    ['TC JD', 0],
    ['KC QD 9H 2S', 2],
  ])('pegs %s for %i', (row, points) => {
    expect(pointsOf(pegged(cardsOf(row)))).toBe(points);
  });

  it('lets one play on after a go, pegs it, and gives the other the next lead', () => {
    const state = stateWith({
      step: 'pegging',
      row: cardsOf('KC QD'),
      hands: [cardsOf('2C 7H 9H'), cardsOf('KH')],
    });
    for (const card of cardsOf('7H 2C')) expect(match.play(state, 0, { card }, world)).toBe(true);
    while (state.step === 'turning') match.tick(state, world);
    expect(state).toMatchObject({ scores: [1, 0], awaited: [1], row: [] });
  });

  it('ends at once when the first hand shown goes out', () => {
    const played = [cardsOf('5C 5D KH QS'), cardsOf('7C 7D 8H 8S')];
    const state = stateWith({
      step: 'turning',
      row: cardsOf('8S'),
      hands: [[], []],
      played,
      starter: 0,
      scores: [118, 120],
    });
    match.tick(state, world);
    expect(match.places(state)).toEqual([1, 2]);
  });

  it('gives the other what is missed at muggins', () => {
    const show = { seat: 0, cards: cardsOf('7C 7D 8H 8S'), isCrib: false, claimed: null };
    const state = stateWith({ step: 'claiming', show, starter: cardsOf('9C')[0] }, 16);
    match.play(state, 0, { claim: 20 }, world);
    expect(state.scores).toEqual([20, 4]);
  });

  it('always ends under random play, at every venue', () => {
    for (const level of [1, 6, 11, 16])
      expect(playAtRandom(match, setupAt(level), level)).toContain(1);
  });
});

describe.skipIf(isResting(game.meta.slug))('all 12,994,800 hands with a starter', () => {
  it('score as published', { timeout: 120_000 }, () => {
    const counts = range(30).map(() => 0);
    // The suits are alike, so starters of one suit stand for all four.
    const starters = range(13).map((rank) => 4 * rank);
    function count(hand, from) {
      if (hand.length < 4)
        for (let card = from; card < 52; card += 1) count([...hand, card], card + 1);
      else
        for (const starter of starters)
          if (!hand.includes(starter)) counts[showPoints(hand, starter, false)] += 4;
    }
    count([], 0);
    expect(counts.reduce((total, one) => total + one)).toBe(12_994_800);
    expect([29, 28, 0, 19, 25, 26, 27].map((score) => counts[score])).toEqual([
      4, 76, 1_009_008, 0, 0, 0, 0,
    ]);
  });
});
