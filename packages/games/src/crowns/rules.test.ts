import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkReasoning, checkUniqueness } from '../../studio/uniqueness';
import { hintFor } from '../kits/logic/hint';
import { solutionIn } from '../kits/logic/logic';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { ornamentsFor } from './ornaments';
import { CAT, EMPTY, logic, rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { errors: 'hidden' } }],
});

checkUniqueness(logic, ({ size, gardens, ornaments, givens }) => {
  const count = (columns: number[]): number => {
    const row = columns.length;
    const isCat = (cell: number) => columns[Math.floor(cell / size)] === cell % size;
    if (row === size)
      return Number(ornaments.every(({ cells, cats }) => cells.filter(isCat).length === cats));
    const fits = (column: number) =>
      givens[row * size + column] === null &&
      columns.every(
        (other, above) =>
          other !== column && gardens[above * size + other] !== gardens[row * size + column],
      ) &&
      !(row > 0 && Math.abs(columns[row - 1] - column) < 2);
    return sum(
      range(size)
        .filter(fits)
        .map((column) => count([...columns, column])),
    );
  };
  return count([]);
});

it('is solved by following hints, which first point out a mistake', () => {
  const run = createRun(rules, { seed: 3, level: 9, options: { errors: 'shown', look: 'ginger' } });
  const wrong = solutionIn(logic, run.state).findIndex(
    (value, cell) => value === EMPTY && run.state.marks[cell] === null,
  );
  run.play({ cells: [wrong], value: CAT });
  expect(hintFor(logic, run.state)?.answers).toEqual([{ cell: wrong, value: null }]);
  for (const _ of range(60)) {
    for (const { cell, value } of hintFor(logic, run.state)?.answers ?? [])
      run.play(value === null ? { erase: [cell] } : { cells: [cell], value });
  }
  expect(run.status().phase).toBe('won');
});

checkReasoning(logic, [1, 3, 11, 20]);

it('brings something new at least every five levels', () => {
  const lull = longestLull(logic.levels.length, (level) => {
    const thrones = [0, 8, 16, 19, 27, 35];
    return ['garden', ...ornamentsFor(level, 6, thrones, createRng(level)).map(({ kind }) => kind)];
  });
  expect(lull).toBeLessThanOrEqual(5);
});
