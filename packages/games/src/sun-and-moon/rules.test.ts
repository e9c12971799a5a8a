import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkReasoning, checkUniqueness, countFillings } from '../../studio/uniqueness';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { MOON, SUN } from './bodies';
import { logic, rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { look: 'winter' } }],
});

checkUniqueness(logic, ({ size, signs, omens, givens }) =>
  countFillings(givens, 2, (filled) => {
    const cell = filled.length - 1;
    const [row, column] = [Math.floor(cell / size), cell % size];
    const lines = [filled.slice(row * size), filled.filter((_, other) => other % size === column)];
    const isForetold = omens.every(({ kind, cells, suns }) => {
      if (cells.at(-1) !== cell) return true;
      const run = cells.map((one) => filled[one]).join('');
      return {
        star: run.replaceAll('1', '').length === suns,
        twins: /00|11/.test(run),
        comet: !/00|11/.test(run),
      }[kind];
    });
    return (
      isForetold &&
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

it('brings something new at least every five levels', () => {
  const lull = longestLull(logic.levels.length, (level) => {
    const plan = logic.make(createRng(level), level, true);
    return [plan.signs.length > 0, ...plan.omens.map(({ kind }) => kind)];
  });
  expect(lull).toBeLessThanOrEqual(5);
});
