import { describeConformance } from '@playloft/engine/conformance';
import { clone, createRun, resolveSetup, type Run, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { UNWANTED } from '../kits/words/unwanted';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { FLIGHTS } from './levels';
import { riddleOf, thoughtlessCost } from './riddle';
import { firstFairRiddle, flightOf, type Move, rules, type State } from './rules';
import { THEMES } from './words';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 20 }] });

function afterGuessing(level: number, letters: string): Run<State, Move> {
  const run = createRun(rules, { seed: 1, level, options: { look: 'party' } });
  run.state.riddles[0] = riddleOf(0, 'tractor', flightOf(run.state));
  for (const letter of letters) run.play({ letter });
  return run;
}

it('pumps a balloon for three letters in a row, and two for a word', () => {
  expect(afterGuessing(9, 'zxqjk').state.balloons).toBe(3);
  expect(afterGuessing(9, 'zxqjktra').state.balloons).toBe(4);
  expect(afterGuessing(9, 'zxqjktraco').state.balloons).toBe(6);
});

it('takes two balloons for a wrong vowel at night, and none for a letter tried before', () => {
  expect(afterGuessing(17, 'ee').state.balloons).toBe(6);
  expect(afterGuessing(17, 'zeiuq').status().phase).toBe('lost');
});

it.each([0, 4, 8, 19])('has fair words in every theme for flight %i', (flight) => {
  for (const [theme, { words }] of THEMES.entries())
    expect(words).toContain(firstFairRiddle(theme, FLIGHTS[flight], words).word);
});

it('has 32 different words in each theme, and none that is unwanted', () => {
  for (const { name, words } of THEMES) {
    const fit = words.filter((word) => /^[a-z]{3,11}$/.test(word) && !UNWANTED.includes(word));
    expect.soft(new Set(fit).size, name).toBe(32);
  }
});

it('takes back a letter only in a run that is not recorded', () => {
  const undone = [false, true].map((freeHelp) => {
    const run = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 }, { freeHelp });
    const before = clone(run.state);
    expect(run.play({ letter: 'z' })).toBe(true);
    return run.play('undo') && JSON.stringify(run.state) === JSON.stringify(before);
  });
  expect(undone).toEqual([false, true]);
});

checkGrading('words with rarer letters', [2, 10, 18], (level, rng) =>
  sum(rules.start(rng, resolveSetup(game.meta, { level })).riddles.map(thoughtlessCost)),
);
