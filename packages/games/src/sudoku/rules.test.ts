import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import bank from './bank.json';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { has, PEERS, UNITS } from './grid';
import { game } from './index';
import { GRADES } from './meta';
import { puzzleOf, unpack } from './puzzles';
import { rules } from './rules';
import { gradeOf } from './solver';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ options: { grade: 'expert' } }],
});

const start = () => createRun(rules, { seed: 1, level: 1, options: { grade: 'easy' } });

describe('sudoku', () => {
  it.each(GRADES)('holds only %s puzzles that reasoning solves with those techniques', (grade) => {
    for (const packed of bank[grade]) expect(GRADES[gradeOf(unpack(packed).givens)]).toBe(grade);
  });

  it.each(GRADES)('disguises a %s puzzle without spoiling it', (grade) => {
    for (const seed of range(5)) {
      const { givens, solution } = puzzleOf(grade, createRng(seed));
      for (const { cells } of UNITS)
        expect(new Set(cells.map((cell) => solution[cell])).size).toBe(9);
      expect(GRADES[gradeOf(givens)]).toBe(grade);
    }
  });

  it('rubs a right digit out of the notes that see it', () => {
    const run = start();
    run.play({ fillNotes: true });
    const move = bot(run.state);
    run.play(move);
    expect(PEERS[move.cell].filter((peer) => has(run.state.notes[peer], move.digit))).toEqual([]);
  });

  it('counts a wrong digit, and protects a given', () => {
    const run = start();
    const { cell, digit } = bot(run.state);
    run.play({ cell, digit: (digit % 9) + 1, note: false });
    expect(run.state.mistakes).toBe(1);
    expect(run.play({ erase: run.state.givens.findIndex(Boolean) })).toBe(false);
  });
});
