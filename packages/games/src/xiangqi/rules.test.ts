import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { countLines } from '../kits/board/search';
import { OPENING, pointsFrom } from './board';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent, searchable } from './opponent';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { script: 'characters', starter: 'rival' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 4 });

const SETUP = {
  seats: 2,
  options: { opponent: 'easy', starter: 'you', script: 'pictures' },
} as const;
const world = { rng: createRng(1), cue() {} };

function from(fen: string, ...plies: [number, number][]) {
  const state = match.start(world.rng, SETUP);
  Object.assign(state.position, { points: pointsFrom(fen), visits: [] });
  const taken = plies.map(
    ([start, to]) =>
      !match.places(state) && match.play(state, state.position.side, { from: start, to }, world),
  );
  return { state, taken };
}
const thrice = (...plies: [number, number][]) => range(3).flatMap(() => plies);

it('has the published numbers of openings', () => {
  const board = searchable({ points: pointsFrom(OPENING), side: 0 });
  expect([1, 2, 3].map((depth) => countLines(board, depth))).toEqual([44, 1920, 79_666]);
});

it('never lets the generals face each other', () => {
  expect(from('3k5/9/9/9/9/9/9/9/9/4K4', [85, 84], [85, 86]).taken).toEqual([false, true]);
});

it('beats a side that has no move, though it is not in check', () => {
  const { state } = from('3k5/9/R8/9/9/9/9/9/9/4K4', [18, 9]);
  expect(state.position.ending).toEqual({ why: 'stuck', winner: 0 });
});

it('beats a side that checks for ever, or chases for ever, and draws idle repeats', () => {
  const checks = from('3k5/R8/9/9/9/9/9/9/9/5K3', ...thrice([9, 0], [3, 12], [0, 9], [12, 3]));
  expect(checks.state.position.ending).toEqual({ why: 'harried', winner: 1 });
  const chases = from(
    '3k5/9/8c/R8/9/9/9/9/9/5K3',
    ...thrice([27, 18], [26, 35], [18, 27], [35, 26]),
  );
  expect(chases.state.position.ending).toEqual({ why: 'harried', winner: 1 });
  const idle = from('3k5/9/9/9/9/9/9/9/9/5K3', ...thrice([86, 77], [3, 12], [77, 86], [12, 3]));
  expect(idle.state.position.ending).toEqual({ why: 'repeated', winner: null });
});

it.each(range(4))('ends random game %i', (seed) => {
  expect(randomPlaces(match, SETUP, seed)).toContain(1);
});
