import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { MIDDLE, RUNS, threatsOf } from './lines';
import { match } from './match';
import { bestPoint, opponent } from './opponent';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { opening: 'free', starter: 'rival' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 8 });

const setupOf = (opening: 'fair' | 'free') =>
  ({ seats: 2, options: { opponent: 'easy', starter: 'you', opening, warnings: 'on' } }) as const;
const world = { rng: createRng(1), cue() {} };

function after(opening: 'fair' | 'free', points: number[]) {
  const state = match.start(world.rng, setupOf(opening));
  const taken = points.map((point) => match.play(state, state.position.side, { point }, world));
  return { state, taken };
}

it('has 572 runs of five, none of which goes round an edge', () => {
  expect(RUNS).toHaveLength(572);
  expect(match.places(after('free', [12, 50, 13, 52, 14, 54, 15, 56, 16]).state)).toBeUndefined();
  expect(match.places(after('free', [0, 50, 16, 52, 32, 54, 64, 56, 48]).state)).toEqual([1, 2]);
});

it('holds the first player to the middle, and then three steps from it', () => {
  const { taken } = after('fair', [0, MIDDLE, MIDDLE + 1, MIDDLE - 2, MIDDLE - 3]);
  expect(taken).toEqual([false, true, true, false, true]);
});

it('warns of an open three and a broken one, but not of one that is blocked', () => {
  const warned = (points: number[]) =>
    threatsOf(after('free', points).state.position.points, 0).openFours;
  expect(warned([110, 0, 111, 2, 112])).toEqual([109, 113]);
  expect(warned([110, 0, 111, 2, 113])).toEqual([112]);
  expect(warned([110, 109, 111, 2, 112])).toEqual([]);
});

it.each(['easy', 'medium', 'hard'] as const)('blocks a four when %s', (strength) => {
  const { position } = after('free', [110, 109, 111, 2, 112, 40, 113]).state;
  expect(bestPoint(position, strength, world.rng)).toBe(114);
});

it.each(range(4))('ends random game %i', (seed) => {
  expect(randomPlaces(match, setupOf('fair'), seed)).toContain(1);
});
