import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import { crosswordFor, keyOf, squaresOf } from './crossword';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { LEVELS } from './levels';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 16 },
  setups: [{ level: 30 }],
});

describe('word wheel', () => {
  it('builds crosswords in which every line of letters is one of the words', () => {
    for (const [seed, level] of LEVELS.entries()) {
      const { entries } = crosswordFor(level, createRng(seed));
      const letters = new Map(
        entries.flatMap(squaresOf).map((square) => [keyOf(square), square.letter]),
      );
      const lineOf = (keyAt) =>
        range(30)
          .map((along) => letters.get(keyAt(along - 15)) ?? ' ')
          .join('');
      const lines = range(30).flatMap((fixed) => [
        lineOf((x) => `${x},${fixed - 15}`),
        lineOf((y) => `${fixed - 15},${y}`),
      ]);
      expect(lines.join(' ').match(/\w\w+/g).sort()).toEqual(
        entries.map(({ word }) => word).sort((a, b) => a.localeCompare(b)),
      );
    }
  });

  it('pays a bonus word once, and counts a wrong try', () => {
    const run = createRun(rules, { seed: 1, level: 1, options: {} });
    Object.assign(run.state, {
      letters: ['s', 't', 'a', 'r'],
      entries: [{ word: 'star', x: 0, y: 0, across: true }],
    });
    const played = [
      [2, 3, 1],
      [2, 3, 1],
      [1, 3, 0],
      [1, 2, 1],
    ].map((spelt) => run.play({ spelt }));
    expect(played).toEqual([true, false, true, false]);
    expect(run.state).toMatchObject({ bonus: ['art'], misses: 1 });
  });
});

it('takes a word of the mended list as a bonus, and as a miss in a run stored before it', () => {
  const missesFor = (list: object) => {
    const run = createRun(rules, { seed: 1, level: 1, options: {} });
    Object.assign(run.state, { letters: 'balls' });
    run.play({ spelt: [0, 1, 2, 3, 4], ...list });
    return run.state.misses;
  };
  expect([missesFor({ list: 2 }), missesFor({})]).toEqual([0, 1]);
});
