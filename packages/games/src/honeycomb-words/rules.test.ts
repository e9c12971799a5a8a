import { describeConformance } from '@playloft/engine/conformance';
import { createRun, type Run, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { commonWordsOf, HIVES } from './hives';
import { cellsFor, faultIn, type Move, rules, type State, wordsLeft } from './rules';
import { honeyFor, usesAll } from './spelling';
import { easiestWord, hintWords } from './view/hint';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 21 }] });

/** In the hive of "therapy", with T in the middle. */
function afterSpelling(...words: string[]): Run<State, Move> {
  const run = createRun(rules, { seed: 1, level: 1, options: { look: 'honey' } });
  run.state.hive = 'taehpry';
  for (const word of words) run.play({ cells: cellsFor(run.state, word) });
  return run;
}

it('gives every hive a word of all seven letters, and each level one word more', () => {
  for (const [level, hives] of HIVES.entries())
    for (const words of hives.map(commonWordsOf))
      expect([words.length, words.some(usesAll)]).toEqual([12 + level, true]);
});

it('says what is wrong with a word', () => {
  const { state } = afterSpelling('heat');
  const faults = ['hat', 'hare', 'heat', 'atat', 'heart'].map((word) => faultIn(state, word));
  expect(faults).toEqual(['short', 'noMiddle', 'repeated', 'unknown', undefined]);
});

it('pays for length, for all seven letters, for a sealed cell and for a rare word', () => {
  const honeyOf = (...words: string[]) => afterSpelling(...words).state.honey;
  const fromT = wordsLeft(afterSpelling().state, 't');
  expect([honeyOf('heat'), honeyOf('therapy'), honeyOf('tare')]).toEqual([2, 12, 1]);
  expect(honeyOf(...fromT)).toBe(sum(fromT.map(honeyFor)) + 3);
});

it('may be finished only from the first star', () => {
  expect(afterSpelling('heat').play({ finish: true })).toBe(false);
  expect(afterSpelling(...commonWordsOf('taehpry').slice(1)).play({ finish: true })).toBe(true);
});

it('takes a word back with its honey', () => {
  const run = afterSpelling('heat', 'therapy');
  run.play('undo');
  expect(run.state).toMatchObject({ found: ['heat'], honey: 2 });
});

it('hints a word that is akin to one that she has found', () => {
  const { state } = afterSpelling('heat');
  expect(hintWords(state, easiestWord(state), 2)).toMatch(/^Build on HEAT/);
});
