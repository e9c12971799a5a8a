import { describeConformance } from '@playloft/engine/conformance';
import { clone, createRng, range, resolveSetup, sum } from '@playloft/engine/rules';
import { isResting } from '@playloft/engine/testing';
import { describe, expect, it } from 'vitest';
import { reshuffle } from '../kits/cardroom/testing';
import { cardsOf } from '../kits/cards/deck';
import { potsOf, raisesFor, winningsOf } from './betting';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { CATEGORIES, categoryOf, strengthOf } from './hands';
import { game } from './index';
import { equityOf } from './odds';
import { opponent } from './opponent';
import { tournament } from './tournament';

describeConformance(game, { bot, golden, seedsForSkill: 8, setups: [{ level: 11 }] });

const world = { rng: createRng(1), cue() {} };
const start = (level = 1, seed = 1) =>
  tournament.start(createRng(seed), { ...resolveSetup(game.meta, { level }), seats: 6 });

function playOut(state, seed, choose) {
  const rng = createRng(seed);
  while (state.step !== 'over') {
    const [seat] = state.awaited;
    if (seat === undefined) tournament.tick(state, { ...world, rng });
    else expect(tournament.play(state, seat, choose(seat, rng), { ...world, rng })).toBe(true);
  }
  return state;
}

describe('hold’em', () => {
  it.each([
    ['2C 3D 4H 5S 6C', 'AC 2D 3H 4S 5C'],
    ['AC AD KH 4S 3C', 'AH AS QH JS TC'],
    ['KC KD 9H 9S 2C 2D AH', 'KH KS 9C 9D QC 3D 2H'],
    ['3C 3D 3H 2S 2C 2D', 'AH KH QH JH 9H'],
  ])('ranks %s over %s', (better, worse) => {
    expect(strengthOf(cardsOf(better))).toBeGreaterThan(strengthOf(cardsOf(worse)));
  });

  it('gives aces about 85% against any two cards', () => {
    expect(equityOf(cardsOf('AC AD'), [], [1], 3000, createRng(1))).toBeCloseTo(0.85, 1);
  });

  it('makes a side pot over an all-in, and gives an odd chip to the button’s left', () => {
    const state = start();
    [50, 200, 200, 21, 0, 0].forEach((staked, seat) =>
      Object.assign(state.entrants[seat], { staked, isInHand: seat < 3 }),
    );
    const pots = potsOf(state, (seat) => [9, 9, 1][seat]);
    expect(pots).toEqual([
      { amount: 171, winners: [0, 1] },
      { amount: 300, winners: [1] },
    ]);
    expect([0, 1].map((seat) => winningsOf(pots, seat))).toEqual([86, 385]);
  });

  it('wants a full raise, and is not reopened by a short all-in', () => {
    const state = start();
    state.entrants[1].stack = 130;
    expect(tournament.play(state, 0, { raise: 39 }, world)).toBe(false);
    tournament.play(state, 0, { raise: 100 }, world);
    expect(tournament.play(state, 1, { raise: 130 }, world)).toBe(true);
    expect([raisesFor(state, 0), raisesFor(state, 2).least]).toEqual([undefined, 210]);
  });

  it('holds a raise to the pot in the mine', () => {
    expect(raisesFor(start(11), 0)).toEqual({ least: 40, most: 70 });
  });

  it('shows a seat nothing of the others’ cards', () => {
    const [state, twin] = [start(), start()];
    reshuffle([twin.deck, ...twin.hands.slice(1)], createRng(2));
    expect(clone(tournament.seenBy(twin, 0))).toEqual(clone(tournament.seenBy(state, 0)));
  });

  it('always ends under random play, with every chip accounted for', () => {
    for (const seed of range(20)) {
      const state = start(1 + seed, seed);
      const chips = sum(state.entrants.map(({ stack, staked }) => stack + staked));
      playOut(state, seed, (seat, rng) => {
        if (state.step === 'showdown') return { ready: true };
        const limits = raisesFor(state, seat);
        return limits && rng.chance(0.3)
          ? { raise: rng.int(limits.least, limits.most) }
          : { act: rng.pick(['fold', 'call', 'call']) };
      });
      expect(sum(state.entrants.map(({ stack }) => stack))).toBe(chips);
    }
  });
});

describe.skipIf(isResting(game.meta.slug))('hold’em at length', { timeout: 120_000 }, () => {
  it('finds the published number of each hand among all 2,598,960', () => {
    const counts = CATEGORIES.map(() => 0);
    function count(hand, from) {
      if (hand.length === 5) counts[CATEGORIES.indexOf(categoryOf(hand))] += 1;
      else for (let card = from; card < 52; card += 1) count([...hand, card], card + 1);
    }
    count([], 0);
    expect(counts).toEqual([1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40]);
  });

  it.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('has %s outlast most of a table of %s', (stronger, weaker) => {
    const places = range(40).map((seed) => {
      const state = start(1 + (seed % 5), seed);
      playOut(state, seed, (seat, rng) =>
        opponent(tournament.seenBy(state, seat), seat === 0 ? stronger : weaker, rng),
      );
      return state.entrants[0].place;
    });
    expect(sum(places) / places.length).toBeLessThan(3.25);
  });
});
