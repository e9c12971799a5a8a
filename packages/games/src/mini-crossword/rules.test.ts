import { describeConformance } from '@playloft/engine/conformance';
import { at, createRun, flood, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { doubtIn } from '../../studio/crossword-grade';
import { FRIENDLY } from '../kits/words/friendly';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { BLOCK, GRIDS, puzzleOf } from './puzzle';
import { rules, writing } from './rules';
import { reasonFor } from './view/hint';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 12, options: { errors: 'hidden' } }],
});

it('has 60 grids of everyday words, each with a clue that does not give it away', () => {
  expect(new Set(GRIDS).size).toBe(60);
  for (const { entries, answers } of range(60).map(puzzleOf)) {
    const faulty = entries.filter(
      ({ word, clue }) =>
        !FRIENDLY.has(word) || !clue || new RegExp(`\\b${word}\\b`, 'i').test(clue),
    );
    expect(faulty).toEqual([]);
    const reached = flood(at(entries, 0), ({ cells }) =>
      entries.filter((other) => other.cells.some((cell) => cells.includes(cell))),
    );
    expect(new Set(reached.flatMap(({ cells }) => cells)).size).toBe(
      answers.filter((answer) => answer !== BLOCK).length,
    );
  }
});

it('charges nothing for inking a pencilled letter, and takes none on a block', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { errors: 'shown', look: 'kiwi' } });
  const [open, block] = [run.state.letters.indexOf(''), run.state.letters.indexOf(BLOCK)];
  const moves = [
    writing(run.state, open, 'q', true),
    writing(run.state, open, 'q'),
    writing(run.state, block, 'q'),
  ];
  expect([moves.map((move) => run.play(move)), run.state.moves]).toEqual([[true, true, false], 1]);
});

it.each([5, 7])('puts the grids of %i in order of how little their crossings give away', (size) => {
  const stride = process.env.LONG_TESTS ? 1 : 9;
  const doubts = range(GRIDS.length)
    .map(puzzleOf)
    .filter((puzzle) => puzzle.size === size)
    .filter((_, place) => place % stride === 0)
    .map(doubtIn);
  expect(doubts).toEqual(doubts.toSorted((one, other) => one - other));
});

it('gives the clue, the crossings or the wrong letter as the reason for a hint', () => {
  const entry = { number: 1, isAcross: true, cells: [0, 1, 2], word: 'cat', clue: 'It purrs' };
  expect(
    [
      ['', '', ''],
      ['', 'a', ''],
      ['b', 'a', 't'],
    ].map((letters) => reasonFor(letters, entry, 0)),
  ).toEqual([
    'The clue means CAT, so C goes here',
    'CAT fits both the clue and _ A _',
    'The clue means CAT, so this is C, not B',
  ]);
});
