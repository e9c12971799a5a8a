import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { answerTo, COURSES, ordersFor, stepsFor } from './orders';
import { rules } from './rules';
import { MOST_WHOLES } from './state';
import { workingFor } from './view/wording';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 26, options: { look: 'tart' } }],
});

it('gives every order a cutter that makes it exactly', () => {
  for (const seed of range(200))
    for (const order of ordersFor(1 + (seed % COURSES.length), createRng(seed))) {
      const { parts, slices } = answerTo(order);
      const [one, other] = [order.first, order.rest?.second ?? [0, 1]].map(
        ([top, bottom]) => top / bottom,
      );
      expect(slices / parts).toBeCloseTo(
        { '+': one + other, '−': one - other, '×': one * other }[order.rest?.operation ?? '+'],
      );
      expect(
        order.cutters.includes(parts) &&
          slices >= 1 &&
          slices <= (order.wholes === 'none' ? 1 : MOST_WHOLES + 1) * parts,
      ).toBe(true);
    }
});

it('takes any equivalent, and sends a wrong plate back', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { look: 'pizza' } });
  run.state.orders.fill({ first: [1, 2], rest: null, cutters: [2, 3, 4, 6], wholes: 'none' });
  for (const [slices, parts] of [
    [1, 2],
    [1, 3],
    [2, 4],
    [3, 6],
  ])
    run.play({ slices, parts });
  expect([run.state.served, run.state.slips]).toEqual([3, 1]);
});

it('shows its working for a sum of unlike fractions that passes one', () => {
  const rest = { operation: '+', second: [3, 4] } as const;
  expect(
    workingFor({ first: [3, 2], rest, cutters: [4], wholes: 'mixed' }).replace(/\s/g, ' '),
  ).toBe('1 1/2 + 3/4 = 1 2/4 + 3/4 = 2 1/4');
});

checkGrading('more steps of working', [1, 5, 9, 12, 23], (level, rng) =>
  sum(ordersFor(level, rng).map(stepsFor)),
);
