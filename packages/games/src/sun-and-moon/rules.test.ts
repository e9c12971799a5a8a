import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkReasoning, checkUniqueness, countFillings } from '../../studio/uniqueness';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { logic, MOON, rules, SUN } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { look: 'winter' } }],
});

checkUniqueness(logic, ({ size, signs, givens }) =>
  countFillings(givens, 2, (filled) => {
    const cell = filled.length - 1;
    const [row, column] = [Math.floor(cell / size), cell % size];
    const lines = [filled.slice(row * size), filled.filter((_, other) => other % size === column)];
    return (
      lines.every(
        (values) =>
          !/000|111/.test(values.join('')) &&
          values.filter((value) => value === filled[cell]).length <= size / 2,
      ) &&
      signs.every(
        ({ cells, isSame }) => cells[1] !== cell || (filled[cells[0]] === filled[cell]) === isSame,
      )
    );
  }),
);

it('lets her change the last square freely, counts going back, and keeps what is given', () => {
  const run = createRun(rules, { seed: 1, level: 5, options: { errors: 'shown', look: 'spring' } });
  const [first, second] = run.state.marks.flatMap((mark, cell) => (mark === null ? cell : []));
  const revisions = [
    [first, SUN],
    [first, MOON],
    [second, SUN],
    [first, SUN],
  ].map(([cell, value]) => (run.play({ cells: [cell], value }), run.state.revisions));
  expect(revisions).toEqual([0, 0, 0, 1]);
  expect(run.play({ erase: [run.state.plan.givens.findIndex((given) => given !== null)] })).toBe(
    false,
  );
});

checkReasoning(logic, [1, 6, 11]);
