/** One crowned cat in each row, column and garden, and no two touching. */
import { at, cellsAround, flood, type GridSize, range, type Rng } from '@playloft/engine/rules';
import { type Clue, countedClue, isSettled, linesOf } from '../kits/logic/clues';
import { createRules, type Grade, type Logic, type Plan } from '../kits/logic/logic';
import { givensFor, type Puzzle, puzzleOf, solve } from '../kits/logic/solver';
import { t } from './messages';
import { LESSONS, type Ornament, ornamentsFor } from './ornaments';

export interface Court extends Plan {
  size: number;
  /** The garden that each square is in. */
  gardens: number[];
  ornaments: Ornament[];
}

export const EMPTY = 0;
export const CAT = 1;

const SIZES = [6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 9, 9, 9];

export const LEVELS: readonly Grade[] = SIZES.map((size, level) => ({
  size,
  hardest: level < 1 ? 'direct' : 'supposed',
  suppositions: level + 1,
}));

/** How many times borders are moved to take doubts away, before fountains are put in to do it. */
const NUDGES = 14;
/** Solving is the dear part, so a court with many doubts has several borders moved at once. */
const DOUBTS_A_BORDER = 10;
const ONE: [number, number] = [1, 1];

/** The clues that every court of a size has. */
function commonClues(size: number): Clue[] {
  const corners = range(size * (size - 1)).filter((cell) => cell % size < size - 1);
  const apart = t('No two cats may touch');
  return [
    ...linesOf(size).map((cells, index) =>
      countedClue(
        cells,
        CAT,
        ONE,
        index < size ? t('Each row has one cat') : t('Each column has one cat'),
      ),
    ),
    ...corners.map((cell) =>
      countedClue([cell, cell + 1, cell + size, cell + size + 1], CAT, [0, 1], apart),
    ),
  ];
}

function puzzleFor(
  { size, gardens, ornaments }: Omit<Court, 'givens'>,
  common = commonClues(size),
): Puzzle {
  const squares = range(size * size);
  const why = t('Each garden has one cat');
  const own = range(size).map((garden) =>
    countedClue(
      squares.filter((cell) => gardens[cell] === garden),
      CAT,
      ONE,
      why,
    ),
  );
  const told = ornaments.flatMap(({ kind, stand, cells, cats }) => [
    countedClue(cells, CAT, [cats, cats], LESSONS[kind]),
    ...(stand === null ? [] : [countedClue([stand], CAT, [0, 0], LESSONS[kind])]),
  ]);
  return puzzleOf(squares.length, 2, [...own, ...told, ...common]);
}

function thronesFor(size: number, rng: Rng): number[] {
  for (;;) {
    const columns = rng.shuffled(range(size));
    if (columns.every((column, row) => row === 0 || Math.abs(column - at(columns, row - 1)) > 1))
      return columns.map((column, row) => row * size + column);
  }
}

/** Gardens spread from the thrones at different rates, since small ones give a way in. */
function gardensFrom(grid: GridSize, thrones: readonly number[], rng: Rng): number[] {
  const gardens = range(grid.rows * grid.columns).map((cell) => thrones.indexOf(cell));
  const vigours = rng.shuffled(thrones.map((_, garden) => 2 + garden));
  const shootsFrom = (from: number): { cell: number; garden: number }[] =>
    cellsAround(grid, from).map((cell) => ({ cell, garden: at(gardens, from) }));
  for (let shoots = thrones.flatMap(shootsFrom); shoots.length > 0;) {
    const { cell, garden } = rng.weighted(shoots, (shoot) => at(vigours, shoot.garden));
    gardens[cell] = garden;
    shoots = [...shoots, ...shootsFrom(cell)].filter((shoot) => gardens[shoot.cell] === -1);
  }
  return gardens;
}

/** Gives a square to the garden next door, unless that would cut its own in two, or leave it under `least` squares. */
function cede(
  grid: GridSize,
  gardens: number[],
  thrones: readonly number[],
  cell: number,
  least: number,
): boolean {
  const own = at(gardens, cell);
  const neighbour = cellsAround(grid, cell).find((other) => gardens[other] !== own);
  const rest = flood(at(thrones, own), (from) =>
    cellsAround(grid, from).filter((other) => other !== cell && gardens[other] === own),
  );
  if (
    neighbour === undefined ||
    rest.length < least ||
    rest.length < gardens.filter((garden) => garden === own).length - 1
  )
    return false;
  gardens[cell] = at(gardens, neighbour);
  return true;
}

export const logic: Logic<Court> = {
  levels: LEVELS,
  blank: EMPTY,
  puzzleOf: puzzleFor,
  make(rng, level) {
    const { size, hardest } = at(LEVELS, level - 1);
    const grid = { columns: size, rows: size };
    const thrones = thronesFor(size, rng);
    const gardens = gardensFrom(grid, thrones, rng);
    const solution = gardens.map((_, cell) => Number(thrones.includes(cell)));
    const isLawn = (cell: number): boolean => solution[cell] === EMPTY;
    const ornaments = ornamentsFor(level, size, thrones, rng);
    const common = commonClues(size);
    for (const _ of range(NUDGES)) {
      const { candidates } = solve(
        puzzleFor({ size, gardens, ornaments }, common),
        gardens.map(() => null),
        hardest,
      );
      const doubts = range(gardens.length).filter(
        (cell) => isLawn(cell) && !isSettled(at(candidates, cell)),
      );
      // Small gardens give the way in, so they are the ones to shrink.
      const sizes = thrones.map(
        (_throne, own) => gardens.filter((garden) => garden === own).length,
      );
      const sizeOf = (cell: number): number => at(sizes, at(gardens, cell));
      let ceded = 0;
      for (const cell of rng.shuffled(doubts).toSorted((one, other) => sizeOf(one) - sizeOf(other)))
        if (
          ceded * DOUBTS_A_BORDER < doubts.length &&
          cede(grid, gardens, thrones, cell, hardest === 'direct' ? 1 : 2)
        )
          ceded += 1;
      if (ceded === 0) break;
    }
    const puzzle = puzzleFor({ size, gardens, ornaments }, common);
    const givens = givensFor(puzzle, solution, hardest, (open) => rng.pick(open.filter(isLawn)));
    for (const { stand } of ornaments) if (stand !== null) givens[stand] = EMPTY;
    return { size, gardens, ornaments, givens };
  },
};

export const rules = createRules(logic);
