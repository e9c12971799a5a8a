import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { at, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { pointsIn } from '../kits/arcade/curves';
import { settlingOf } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { bodiesOf, PAGE } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  oneMoveCanWin: true,
  skillSetup: { level: 17 },
  setups: [{ level: 13, options: { crayon: 'red' } }, { level: 26 }],
});
checkHeldKeys(game, bot);

const pageOf = (level: number) =>
  createRun(game.rules, { seed: 1, level, options: { crayon: 'blue' } });

it.each([
  [1, 'soaked'],
  [2, 'stung'],
  [3, 'bonked'],
  [5, 'fell'],
  [26, 'fell'],
  [31, 'flew'],
  [36, 'fell'],
])('ends page %i badly after a stray scribble', (level, how) => {
  const run = pageOf(level);
  run.play({ points: pointsIn('10,300 40,300') });
  while (!run.state.harm && run.tick());
  expect(run.state.harm).toBe(how);
});

it('refuses a dot, a line through a kitten, and one that is too long', () => {
  const lines = ['50,50', '120,416 240,416', '0,200 360,200 0,220'];
  expect(lines.map((line) => pageOf(1).play({ points: pointsIn(line) }))).toEqual([
    false,
    false,
    false,
  ]);
});

it('takes no crayon on butter', () => {
  const lines = ['80,400 120,400', '80,370 120,370'];
  expect(lines.map((line) => pageOf(25).play({ points: pointsIn(line) }))).toEqual([false, true]);
});

it('hinges a line on one pin, and fixes it on two', () => {
  const holds = ['90,260 150,320', '90,260 180,330 270,260'].map((line) => {
    const run = pageOf(10);
    run.play({ points: pointsIn(line) });
    return [run.state.space.joints.length, at(bodiesOf(run.state, 'line'), 0).fixed];
  });
  expect(holds).toEqual([
    [1, false],
    [0, true],
  ]);
});

it.each([
  ['a zigzag', '120,330 150,300 180,330 210,300 240,330'],
  ['a knot', '150,300 210,340 210,300 150,340 150,305'],
  ['a post', '182,250 182,350'],
])('brings %s to rest among the kitten and the rocks', (_name, line) => {
  const run = pageOf(3);
  expect(run.play({ points: pointsIn(line) })).toBe(true);
  const { isAtRest, highestLeap } = settlingOf(run.state.space, PAGE.height);
  expect(isAtRest).toBe(true);
  expect(highestLeap).toBeLessThan(20);
});
