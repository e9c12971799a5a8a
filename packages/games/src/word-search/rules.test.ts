import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range, type Run } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { UNWANTED } from '../kits/words/unwanted';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { backwards, placesOf, spelling } from './lines';
import { clueFor, type Move, rules, starsOf, type State } from './rules';
import { falseStartsIn, rarestLead } from './scanning';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 40 }] });

const runOn = (level: number, seed = 1): Run<State, Move> =>
  createRun(rules, { seed, level, options: { look: 'amber' } });

it('takes a word from either end, and only once', () => {
  const run = runOn(18);
  const { from, to } = bot(run.state);
  expect(run.play({ from: to, to: from })).toBe(true);
  expect(run.state.trails).toMatchObject([{ from, to }]);
  expect(run.play({ from, to })).toBe(false);
});

it('takes a word wherever it can be read, and counts a wrong line', () => {
  const run = runOn(1);
  run.state.letters = 'cowxxxx'.repeat(7).split('');
  run.state.words = ['cow', 'hay'];
  run.play({ from: 42, to: 44 });
  run.play({ from: 3, to: 6 });
  expect([run.state.trails.length, starsOf(run.state)]).toEqual([1, 2]);
});

it('shows the first letter of a secret word, and no later vowel of a nibbled one', () => {
  const state = { ...runOn(26).state, words: ['igloo', 'holly'] };
  expect(state.words.map((word) => clueFor(state, word))).toEqual(['igl__', 'h____']);
});

it('spells nothing rude by chance', () => {
  for (const seed of range(12)) {
    const { letters, words } = runOn(41, seed).state;
    const meant = words.flatMap((word) => [word, backwards(word)]).join(' ');
    const read = placesOf(letters, UNWANTED).map((cells) => spelling(letters, cells));
    expect(read.filter((word) => !meant.includes(word))).toEqual([]);
  }
});

it('leads a hint by the rarest letter', () => {
  expect(rarestLead('catoxcato'.split(''), ['cat', 'ox'])).toEqual({
    word: 'ox',
    letter: 'x',
    count: 1,
  });
});

checkGrading('more false starts to be ruled out', [1, 16, 36], (level, rng) =>
  falseStartsIn(rules.start(rng, { level, options: { look: 'amber' } })),
);
