import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match, movesOf, stepsToGo } from './match';
import { opponent } from './opponent';
import { CAMPS, CUBES, EMPTY, HOLES, pathTo, routesFrom } from './star';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { racers: 'six', starter: 'rival' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 8 });

const OPTIONS = { opponent: 'easy', starter: 'you', racers: 'two' } as const;
const world = { rng: createRng(1), cue() {} };
const inMiddleRow = (along: number) =>
  CUBES.findIndex((cube) => cube[0] === along && cube[1] === 0);

it('has 121 holes, six corners of ten, and fourteen first moves', () => {
  const { position } = match.start(world.rng, { seats: 2, options: OPTIONS });
  expect([
    HOLES.length,
    new Set(CAMPS.flat()).size,
    movesOf(position).length,
    stepsToGo(position, 0),
  ]).toEqual([121, 60, 14, 120]);
});

it('chains hops over single marbles, and not over two together', () => {
  const holes = HOLES.map((hole) =>
    [-4, -3, -1, 1, 2].map(inMiddleRow).includes(hole) ? 0 : EMPTY,
  );
  const routes = routesFrom(holes, inMiddleRow(-4));
  expect(pathTo(routes, inMiddleRow(0))).toEqual([-4, -2, 0].map(inMiddleRow));
  expect(routes.has(inMiddleRow(3))).toBe(false);
});

it('wins with a full corner, though a rival has stayed in it', () => {
  const state = match.start(world.rng, { seats: 2, options: OPTIONS });
  const goal = CAMPS[3]!;
  const [tip, gap] = [goal[0]!, goal.at(-1)!];
  const beside = [
    ...routesFrom(
      HOLES.map(() => EMPTY),
      gap,
    ).keys(),
  ].find((hole) => !goal.includes(hole))!;
  state.position.holes = HOLES.map((hole) =>
    hole === tip ? 1 : (goal.includes(hole) && hole !== gap) || hole === beside ? 0 : EMPTY,
  );
  match.play(state, 0, { from: beside, to: gap }, world);
  expect(match.places(state)).toEqual([1, 2]);
});

it.each([2, 5])('ends a random game for %i', (seats) => {
  expect(randomPlaces(match, { seats, options: OPTIONS }, seats)).toContain(1);
});
