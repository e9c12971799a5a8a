import { describeConformance } from '@playloft/engine/conformance';
import { clone, createRng, createRun, range, resolveSetup, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { CLIMBS, questionsFor, rightOf, RUNGS, sizeOf } from './bank';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';

import { questionIn, rules } from './rules';
import { LOADERS } from './view/wording';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { look: 'gold' } }],
});

it.each(Object.entries(LOADERS))(
  'has 600 different questions in %s, each with four answers and a clue',
  async (_tag, load) => {
    const { bank } = await load();
    for (const [subject, { length }] of Object.entries(bank)) expect(length).toBe(sizeOf(subject));
    const lines = Object.values(bank)
      .flat()
      .map((line) => line.split('|'));
    const isSound = ([words, ...rest]: string[]) =>
      rest.length === 5 &&
      new Set(rest).size === 5 &&
      words.length <= 80 &&
      !rest[4].split(/[ ,:]/).includes(rest[0]);
    expect(new Set(lines.map(([words]) => words)).size).toBe(600);
    expect(lines.filter((line) => !isSound(line))).toEqual([]);
  },
);

it('asks nothing twice in a climb, spares included', () => {
  for (const level of range(CLIMBS.length))
    expect(
      new Set(
        questionsFor(level + 1, createRng(level))
          .flat()
          .map(({ subject, number }) => `${subject} ${number}`),
      ).size,
    ).toBe(2 * RUNGS);
});

it('never strikes out the right answer, and lets her fall at the third wrong one', () => {
  const run = createRun(rules, { seed: 1, level: 3, options: { look: 'snow' } });
  const wrong = () =>
    range(4).find(
      (answer) => answer !== rightOf(questionIn(run.state)) && !run.state.struck.includes(answer),
    ) ?? 0;
  expect([run.play({ use: 'halve' }), run.play({ use: 'halve' }), run.state.struck.length]).toEqual(
    [true, false, 2],
  );
  expect(run.state.struck).not.toContain(rightOf(questionIn(run.state)));
  run.play({ use: 'swap' });
  expect(range(3).map(() => (run.play({ answer: wrong() }), run.status().phase))).toEqual([
    'waiting',
    'waiting',
    'lost',
  ]);
});

it('takes back an answer only in a run that is not recorded', () => {
  const undone = [false, true].map((freeHelp) => {
    const run = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 }, { freeHelp });
    const before = clone(run.state);
    expect(run.play({ answer: 0 })).toBe(true);
    return run.play('undo') && JSON.stringify(run.state) === JSON.stringify(before);
  });
  expect(undone).toEqual([false, true]);
});

checkGrading('later questions of their subjects', [3, 11, 12, 20], (level, rng) =>
  sum(questionsFor(level, rng).map(([{ number }]) => number)),
);
