import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { CLIMBS, questionsFor, RUNGS } from './bank';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import bank from './questions.json';
import { questionIn, rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { look: 'gold' } }],
});

it('has 600 different questions, each with four different answers that fit a button', () => {
  const lines = Object.values(bank)
    .flat()
    .map((line) => line.split('|'));
  expect(new Set(lines.map(([words]) => words)).size).toBe(600);
  expect(
    lines.filter(
      ([words, ...answers]) =>
        new Set(answers).size !== 4 ||
        words.length > 70 ||
        answers.some(({ length }) => length > 22),
    ),
  ).toEqual([]);
});

it('asks nothing twice in a climb, spares included', () => {
  for (const level of range(CLIMBS.length))
    expect(
      new Set(
        questionsFor(level + 1, createRng(level))
          .flat()
          .map(({ words }) => words),
      ).size,
    ).toBe(2 * RUNGS);
});

it('never strikes out the right answer, and lets her fall at the third wrong one', () => {
  const run = createRun(rules, { seed: 1, level: 3, options: { look: 'snow' } });
  const wrong = () =>
    range(4).find(
      (answer) => answer !== questionIn(run.state).right && !run.state.struck.includes(answer),
    ) ?? 0;
  expect([run.play({ use: 'halve' }), run.play({ use: 'halve' }), run.state.struck.length]).toEqual(
    [true, false, 2],
  );
  expect(run.state.struck).not.toContain(questionIn(run.state).right);
  run.play({ use: 'swap' });
  expect(range(3).map(() => (run.play({ answer: wrong() }), run.status().phase))).toEqual([
    'waiting',
    'waiting',
    'lost',
  ]);
});
