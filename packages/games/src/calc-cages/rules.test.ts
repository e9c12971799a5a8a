import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkReasoning, checkUniqueness, countFillings } from '../../studio/uniqueness';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { logic, rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { look: 'gold' } }],
});

const MAKES = {
  '+': (numbers: number[], total: number) => sum(numbers) === total,
  '×': (numbers: number[], total: number) => numbers.reduce((one, other) => one * other) === total,
  '−': ([one, other]: number[], total: number) => Math.abs(one - other) === total,
  '÷': ([one, other]: number[], total: number) => one * total === other || other * total === one,
};

checkUniqueness(logic, ({ size, paddocks, slopes, givens }) =>
  countFillings(givens, size, (filled) => {
    const cell = filled.length - 1;
    const isRepeated = filled.some(
      (value, other) =>
        other < cell &&
        value === filled[cell] &&
        (other % size === cell % size || other >= cell - (cell % size)),
    );
    return (
      !isRepeated &&
      slopes.every(([high, low]) => !(filled[high] <= filled[low])) &&
      paddocks.every(
        ({ cells, operation, total, isSecret }) =>
          cells.at(-1) !== cell ||
          (isSecret ? Object.values(MAKES) : [MAKES[operation]]).some((makes) =>
            makes(
              cells.map((one) => filled[one] + 1),
              total,
            ),
          ),
      )
    );
  }),
);

it('pencils notes into an empty square only, and takes no number that the grid lacks', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { errors: 'shown', look: 'white' } });
  const cell = run.state.marks.indexOf(null);
  const tried = [
    { cell, note: 0 },
    { cell, note: 2 },
    { cells: [cell], value: 4 },
    { cells: [cell], value: 3 },
    { cell, note: 1 },
  ];
  expect([tried.map((one) => run.play(one)), run.state.notes[cell]]).toEqual([
    [true, true, false, true, false],
    0b101,
  ]);
});

checkReasoning(logic, [1, 8, 15]);

it('brings something new at least every five levels', () => {
  const lull = longestLull(logic.levels.length, (level) => {
    const plan = logic.make(createRng(level), level, true);
    return [
      plan.slopes.length > 0,
      ...plan.paddocks.map(({ operation, isSecret }) => (isSecret ? 'secret' : operation)),
    ];
  });
  expect(lull).toBeLessThanOrEqual(5);
});
