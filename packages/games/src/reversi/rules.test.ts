import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { countLines, type Searchable } from '../kits/board/search';
import { countOf, EMPTY } from './board';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent, searchable, SKILLS, think } from './opponent';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { options: { opponent: 'medium' } },
  setups: [{ options: { goal: 'fewest', starter: 'rival' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 6 });

const SETUP = { seats: 2, options: { opponent: 'easy', starter: 'you', goal: 'most' } } as const;
const world = { rng: createRng(1), cue() {} };

it('has the published numbers of openings', () => {
  const board = searchable(match.start(world.rng, SETUP).position);
  expect(range(7).map((depth) => countLines(board, depth + 1))).toEqual([
    4, 12, 56, 244, 1396, 8200, 55_092,
  ]);
});

it('passes for a side that cannot move, and ends when neither can', () => {
  const state = match.start(world.rng, SETUP);
  state.position.squares = range(64).map(
    (square) => ({ 0: 0, 1: 1, 56: 0, 57: 1 })[square] ?? EMPTY,
  );
  match.play(state, 0, { square: 2 }, world);
  expect(match.toMove(state)).toEqual([0]);
  match.play(state, 0, { square: 58 }, world);
  expect(match.places(state)).toEqual([1, 2]);
});

it('plays its endgame as well as trying every line does', () => {
  const state = match.start(world.rng, SETUP);
  while (countOf(state.position.squares, EMPTY) > 7)
    match.play(state, match.toMove(state)[0]!, world.rng.pick(match.legal!(state)), world);
  const best = (board: Searchable): number => {
    const values = board.plies().map((ply) => {
      board.make(ply);
      const value = -best(board);
      board.unmake();
      return value;
    });
    return values.length > 0 ? Math.max(...values) : board.finalValue();
  };
  expect(think(state.position, SKILLS.hard, world.rng).value).toBe(
    best(searchable(state.position)),
  );
});

it.each(range(10))('ends random game %i', (seed) => {
  expect(randomPlaces(match, SETUP, seed)).toContain(1);
});
