import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { cardsOf, rankOf } from '../kits/cards/deck';
import { bitOf } from '../kits/stacks/stack';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { MARKS, placesAt } from './levels';
import { rules } from './rules';
import { after, cardAt, movesIn, playable } from './trail';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 20 },
  setups: [{ level: 40, options: { wraps: 'no' } }],
});

const runOf = (level, options = {}) =>
  createRun(rules, { ...resolveSetup(game.meta, { level, options }), seed: 1 });
const card = (code) => cardsOf(code)[0];
const placeOf = (level, special) =>
  placesAt(level).findIndex(({ mark }) => mark === MARKS[special]);

/** Every card is a five, and only these places are left, under a four. */
function trailOf(level, places, parts = {}) {
  const { state } = runOf(level);
  return {
    ...state,
    cards: state.cards.map(() => card('5C')),
    left: places.reduce((left, place) => left | bitOf(place), 0),
    top: card('4H'),
    ...parts,
  };
}

describe('tripeaks', () => {
  it.each([
    ['4H', 1],
    ['6S', 1],
    ['5D', 0],
    ['7C', 0],
  ])('on %s lets a five be played: %i', (top, count) => {
    expect(playable(trailOf(1, [0], { top: card(top) }))).toHaveLength(count);
  });

  it.each([
    [true, [0]],
    [false, []],
  ])('joins king and ace when wraps is %s', (wraps, places) => {
    expect(playable(trailOf(1, [0], { wraps, top: card('KH'), cards: [card('AS')] }))).toEqual(
      places,
    );
  });

  it('adds a card for the fifth of a streak, and two for a rucksack', () => {
    const place = placeOf(11, 'pack');
    const trail = trailOf(11, [place], { streak: 4 });
    expect(after(trail, { place }).stock).toBe(trail.stock + 3);
  });

  it('plays a star on anything, and anything on a star', () => {
    const place = placeOf(16, 'wild');
    const trail = trailOf(16, [place, 20], { top: card('JH') });
    expect([playable(trail), playable(after(trail, { place }))]).toEqual([[place], [20]]);
  });

  it('holds a lock until the key is gone, and ice until a streak of two', () => {
    const [key, lock, ice] = [placeOf(21, 'key'), placeOf(21, 'lock'), placeOf(26, 'ice')];
    expect([playable(trailOf(21, [key, lock])), playable(trailOf(21, [lock]))]).toEqual([
      [key],
      [lock],
    ]);
    expect([1, 2].map((streak) => playable(trailOf(26, [ice], { streak })))).toEqual([[], [ice]]);
  });

  it('raises a climber at each draw', () => {
    const place = placeOf(31, 'climber');
    expect(rankOf(cardAt(after(trailOf(31, [place]), { draw: true }), place))).toBe(6);
  });

  it('blasts the open cards, and no covered one', () => {
    const place = placeOf(36, 'blast');
    expect(after(trailOf(36, [place, 20, 3]), { place }).left).toBe(bitOf(3));
  });

  it('always ends under random play', () => {
    for (const level of [1, 23, 39]) {
      const [run, rng] = [runOf(level), createRng(level)];
      while (run.status().phase === 'waiting')
        expect(run.play(rng.pick(movesIn(run.state)))).toBe(true);
    }
  });
});
