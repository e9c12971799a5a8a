import { describeWorld } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { openWork } from '../kits/playroom/album';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import released from './released.json';
import { type Edit, format, type Pet, rules, wishOf } from './rules';

describeWorld(game, { bot, golden, released });

function after(...made: Edit[]): Pet {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  for (const edit of made) run.play({ edit });
  return openWork(run.state);
}
const MEAL: Edit[] = [{ feed: 'biscuit' }, { feed: 'biscuit' }];
const BATH: Edit[] = [
  ...[0, 3, 4].map((scrub) => ({ scrub })),
  ...[0, 3, 4].map((rinse) => ({ rinse })),
];

it('wants a meal, a bath and then a romp, and earns a heart for each', () => {
  expect(
    [after(), after(...MEAL), after(...MEAL, ...BATH)].map((pet) => [wishOf(pet), pet.hearts]),
  ).toEqual([
    ['kitchen', 0],
    ['bath', 1],
    ['garden', 2],
  ]);
});

it('wears one hat at a time, and only those that it has earned', () => {
  expect(
    after({ wear: 'bow' }, { wear: 'scarf' }, { wear: 'cap' }, { wear: 'crown' }).worn,
  ).toEqual(['scarf', 'cap']);
});

it('is told of no time away', () => expect(format).not.toHaveProperty('away'));
