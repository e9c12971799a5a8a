import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { EMPTY, MILLS, NEIGHBOURS, NOWHERE, POINTS } from './board';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { flying: 'off', starter: 'rival' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 6 });

const SETUP = { seats: 2, options: { opponent: 'easy', starter: 'you', flying: 'on' } } as const;
const world = { rng: createRng(1), cue() {} };

function sliding(red: number[], blue: number[]) {
  const state = match.start(world.rng, SETUP);
  const points = POINTS.map((point) =>
    red.includes(point) ? 0 : blue.includes(point) ? 1 : EMPTY,
  );
  Object.assign(state.position, { points, inHand: [0, 0], left: [red.length, blue.length] });
  const play = (from: number, to: number, take = NOWHERE) =>
    match.play(state, state.position.side, { from, to, take }, world);
  return { state, play };
}

it('has sixteen mills and thirty-two lines', () => {
  expect([MILLS.length, NEIGHBOURS.flat().length / 2]).toEqual([16, 32]);
});

it('must take a man for a mill, and not one in a mill while there is another', () => {
  const { play } = sliding([0, 1, 3, 20], [8, 9, 10, 22]);
  expect([play(3, 2), play(3, 2, 9), play(3, 2, 22)]).toEqual([false, false, true]);
});

it('lets three men fly, and beats a side that is left with two', () => {
  const { state, play } = sliding([0, 1, 20], [8, 9, 10]);
  expect(play(20, 2, 9)).toBe(true);
  expect(match.places(state)).toEqual([1, 2]);
});

it('beats a side that cannot move', () => {
  const { state, play } = sliding([1, 3, 5, 15], [0, 2, 4, 6]);
  play(15, 7);
  expect([state.position.ending, match.places(state)]).toEqual(['blocked', [1, 2]]);
});

it('draws when a position comes up three times', () => {
  const { state, play } = sliding([0, 10, 20, 14], [4, 12, 16, 18]);
  for (const turn of range(9))
    play(
      ...(
        [
          [0, 1],
          [4, 5],
          [1, 0],
          [5, 4],
        ] as const
      )[turn % 4]!,
    );
  expect(match.places(state)).toEqual([1, 1]);
});

it.each(range(10))('ends random game %i', (seed) => {
  expect(randomPlaces(match, SETUP, seed)).toContain(1);
});
