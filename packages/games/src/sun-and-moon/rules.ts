/** Suns and moons in equal numbers along every line, and never three alike together. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { countedClue, isSettled, linesOf, listedClue, valueOf } from '../kits/logic/clues';
import { brokenClues, createRules, type Grade, type Logic, type Plan } from '../kits/logic/logic';
import { givensFor, type Puzzle, puzzleOf, type Reasoning, solve } from '../kits/logic/solver';
import { MOON, SUN } from './bodies';
import { t } from './messages';
import { clueOf, FIRST_LEVEL, type Omen, omensFor } from './omens';

/** It lies between a square and the one to its right, or below it. */
export interface Sign {
  cells: [number, number];
  isSame: boolean;
}

export interface Almanac extends Plan {
  size: number;
  signs: Sign[];
  omens: Omen[];
}

function grade(size: number, signs: number, hardest: Reasoning): Grade & { signs: number } {
  return { size, signs, hardest };
}

export const LEVELS = [
  ...[0, 0, 3, 4].map((signs) => grade(4, signs, 'direct')),
  ...[0, 5, 8, 11].map((signs) => grade(6, signs, 'direct')),
  ...[10, 8, 6, 14].map((signs) => grade(6, signs, 'supposed')),
  ...[6, 12, 18].map((signs) => grade(8, signs, 'direct')),
  ...[18, 14, 10, 6, 26].map((signs) => grade(8, signs, 'supposed')),
];

const FILLINGS = {
  same: [
    [SUN, SUN],
    [MOON, MOON],
  ],
  opposite: [
    [SUN, MOON],
    [MOON, SUN],
  ],
};

function puzzleFor({ size, signs, omens }: Omit<Almanac, 'givens'>): Puzzle {
  const lines = linesOf(size);
  return puzzleOf(size * size, 2, [
    ...signs.map(({ cells, isSame }) =>
      isSame
        ? listedClue(cells, FILLINGS.same, t('Two joined by = are alike'))
        : listedClue(cells, FILLINGS.opposite, t('Two parted by × are opposite')),
    ),
    ...omens.map(clueOf),
    ...lines.flatMap((cells) =>
      range(size - 2).map((first) =>
        countedClue(cells.slice(first, first + 3), SUN, [1, 2], t('Never three alike together')),
      ),
    ),
    ...lines.map((cells) =>
      countedClue(cells, SUN, [size / 2, size / 2], t('A line is half suns and half moons')),
    ),
  ]);
}

function skyFor(size: number, rng: Rng): number[] {
  const puzzle = puzzleFor({ size, signs: [], omens: [] });
  for (;;) {
    const marks = range(size * size).map((): number | null => null);
    for (const cell of marks.keys()) {
      const bits = at(solve(puzzle, marks, 'direct').candidates, cell);
      marks[cell] = isSettled(bits) ? valueOf(bits) : rng.int(SUN, MOON);
    }
    if (brokenClues(puzzle, marks).length === 0) return marks.map(Number);
  }
}

/** A few skies have no slant that a comet could run along. */
function foretoldSky(level: number, size: number, rng: Rng): { sky: number[]; omens: Omen[] } {
  for (;;) {
    const sky = skyFor(size, rng);
    const omens = omensFor(level, size, sky, rng);
    if (level < FIRST_LEVEL.comet || omens.some(({ kind }) => kind === 'comet'))
      return { sky, omens };
  }
}

export const logic: Logic<Almanac> = {
  levels: LEVELS,
  puzzleOf: puzzleFor,
  make(rng, level) {
    const { size, signs: count, hardest } = at(LEVELS, level - 1);
    const { sky, omens } = foretoldSky(level, size, rng);
    const pairs = linesOf(size).flatMap((cells) =>
      cells.slice(1).map((cell, place): [number, number] => [at(cells, place), cell]),
    );
    const signs = rng
      .shuffled(pairs)
      .slice(0, count)
      .map((cells) => ({ cells, isSame: sky[cells[0]] === sky[cells[1]] }));
    const puzzle = puzzleFor({ size, signs, omens });
    const givens = givensFor(puzzle, sky, hardest, (open) => rng.pick(open));
    // A later given can make an earlier one needless.
    for (const cell of givens.keys())
      if (givens[cell] !== null && solve(puzzle, givens.with(cell, null), hardest).isSolved)
        givens[cell] = null;
    return { size, signs, omens, givens };
  },
};

export const rules = createRules(logic);
