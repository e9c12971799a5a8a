import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { decide, opponent } from './opponent';
import { FULL_HOUSE, LONG_RUN, pointsIn, SHORT_RUN, totalOf, YACHT } from './scoring';

describeConformance(game, { bot, golden });
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 30 });

const SETUP = { seats: 2, options: { opponent: 'easy', starter: 'you' } } as const;
const world = { rng: createRng(1), cue() {} };

function showing(dice: number[], filled: Record<number, number> = {}, throws = 1) {
  const state = match.start(world.rng, SETUP);
  const card = state.position.cards[0]!;
  Object.assign(state.position, { dice, throws });
  Object.assign(card.boxes, filled);
  return { state, card, fill: (box: number) => match.play(state, 0, { box }, world) };
}

it('finds the published numbers of patterns among the 7,776 throws', () => {
  const all = range(7776).map((code) =>
    code
      .toString(6)
      .padStart(5, '0')
      .split('')
      .map((face) => Number(face) + 1),
  );
  const counts = [YACHT, FULL_HOUSE, LONG_RUN, SHORT_RUN].map(
    (box) => all.filter((dice) => pointsIn(box, dice) > 0).length,
  );
  expect(counts).toEqual([6, 300, 240, 1200]);
});

it('adds 35 when the faces reach 63', () => {
  const { card, fill } = showing([1, 1, 1, 4, 5], { 1: 6, 2: 9, 3: 12, 4: 15, 5: 18 });
  fill(0);
  expect(totalOf(card)).toBe(98);
});

it('pays 100 for a second yacht, which must go in its own box, or else is a joker', () => {
  const forced = showing([4, 4, 4, 4, 4], { [YACHT]: 50 });
  expect([forced.fill(LONG_RUN), forced.fill(3), totalOf(forced.card)]).toEqual([false, true, 170]);
  const joker = showing([4, 4, 4, 4, 4], { [YACHT]: 0, 3: 8 });
  expect([joker.fill(0), joker.fill(LONG_RUN), totalOf(joker.card)]).toEqual([false, true, 48]);
});

it('allows no fourth throw, and draws to an open run', () => {
  expect(match.play(showing([1, 2, 3, 4, 6], {}, 3).state, 0, { keep: 0 }, world)).toBe(false);
  expect([0b01111, 0b11101]).toContain(
    Object(decide(showing([2, 3, 4, 5, 3]).state.position, 'hard')).keep,
  );
});

it.each(range(10))('ends random game %i', (seed) => {
  expect(randomPlaces(match, SETUP, seed)).toContain(1);
});
