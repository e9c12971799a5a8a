import { describeConformance } from '@playloft/engine/conformance';
import { createRun, type Run } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { commonWordsOf, HIVES } from './hives';
import { cellsFor, faultIn, type Move, rules, type State } from './rules';
import { usesAll } from './spelling';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 21 }] });

function afterSpelling(...words: string[]): Run<State, Move> {
  const run = createRun(rules, { seed: 1, level: 1, options: { look: 'honey' } });
  Object.assign(run.state, { hive: 'ahpterc', common: ['heat', 'heart', 'cheap', 'chapter'] });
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
  const faults = ['hat', 'tree', 'heat', 'ahah', 'heart'].map((word) => faultIn(state, word));
  expect(faults).toEqual(['short', 'noMiddle', 'repeated', 'unknown', undefined]);
});

it('pays for length, for all seven letters, for a sealed cell and for a rare word', () => {
  const spelt = [['heat'], ['chapter'], ['heat', 'heart'], ['tare']];
  expect(spelt.map((words) => afterSpelling(...words).state.honey)).toEqual([2, 12, 8, 1]);
});

it('may be finished only from the first star', () => {
  expect(afterSpelling('heat').play({ finish: true })).toBe(false);
  expect(afterSpelling('chapter').play({ finish: true })).toBe(true);
});
