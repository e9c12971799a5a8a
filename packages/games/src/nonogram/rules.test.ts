import { describeConformance } from '@playloft/engine/conformance';
import { expect, it } from 'vitest';
import { checkReasoning, checkUniqueness, countFillings } from '../../studio/uniqueness';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { PICTURES, squaresIn, THREADS } from './pictures';
import { logic, menagerie, type Sampler } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [
    { level: 60, options: { look: 'moss' } },
    { level: 2, options: { subject: 'creatures' } },
  ],
});

const countSolutions = ({ size, runs, givens }: Sampler) =>
  countFillings(givens, 2, (filled) => {
    const cell = filled.length - 1;
    const lines = [
      [filled.slice(cell - (cell % size)), Math.floor(cell / size)],
      [filled.filter((_, other) => other % size === cell % size), size + (cell % size)],
    ] as const;
    return lines.every(([values, index]) => {
      const pattern = runs[index].map((run) => `[1?]{${run}}`).join('[0?]+');
      return new RegExp(`^[0?]*${pattern}[0?]*$`).test(values.join('').padEnd(size, '?'));
    });
  });

checkUniqueness(logic, countSolutions);
checkUniqueness(menagerie, countSolutions);

it('has sixty square pictures, in known threads', () => {
  const faulty = PICTURES.filter(([, rows]) => {
    const lines = rows.split(' ');
    return (
      lines.some(
        ({ length }) =>
          length !== lines[0].length || ![lines.length, (lines.length + 1) / 2].includes(length),
      ) || squaresIn(rows).some((square) => square !== '.' && !THREADS[square])
    );
  });
  expect([PICTURES.length, faulty]).toEqual([60, []]);
});

checkReasoning(logic, [1, 15, 40]);
