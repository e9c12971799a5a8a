/** The numbers beside each line are its runs of stitches, in order. Together they make a picture. */
import { at, range, type Rng, type Rules, sum } from '@playloft/engine/rules';
import { linesOf, listedClue } from '../kits/logic/clues';
import {
  createRules,
  type Cue,
  type Grade,
  type Logic,
  type Move,
  type Options,
  type Plan,
  type State,
} from '../kits/logic/logic';
import { givensFor, type Puzzle, puzzleOf } from '../kits/logic/solver';
import { t } from './messages';
import { PICTURES, squaresIn } from './pictures';

export interface Sampler extends Plan {
  size: number;
  /** For each row, and then each column. */
  runs: number[][];
  /** The thread in which each square comes alive. */
  threads: string[];
  /** Nothing for a made-up creature. */
  picture: number | null;
}

export type Choices = Options & { subject: 'pictures' | 'creatures' };

export const BARE = 0;
export const STITCH = 1;

/** The last level is a made-up creature, new every time. */
const CREATURE_SIZE = 11;
export const LEVELS: readonly Grade[] = [
  ...PICTURES.map(([, rows]) => rows.split(' ').length),
  CREATURE_SIZE,
].map((size) => ({ size, hardest: 'direct' }));

export function runsOf(values: readonly (number | null)[]): number[] {
  return values
    .map((value) => (value === STITCH ? '#' : ' '))
    .join('')
    .split(' ')
    .flatMap(({ length }) => (length > 0 ? length : []));
}

/** Every way to lay these runs along a line. */
function layoutsOf([first, ...rest]: readonly number[], length: number): number[][] {
  if (first === undefined) return [range(length).map(() => BARE)];
  const slack = length - first - sum(rest) - rest.length;
  return range(slack + 1).flatMap((gap) => {
    const start = range(Math.min(length, gap + first + 1)).map((place) =>
      place >= gap && place < gap + first ? STITCH : BARE,
    );
    return layoutsOf(rest, length - start.length).map((onward) => [...start, ...onward]);
  });
}

function puzzleFor({ size, runs }: Pick<Sampler, 'size' | 'runs'>): Puzzle {
  const clues = linesOf(size).map((cells, index) => {
    const numbers = at(runs, index).join(' ') || '0';
    return listedClue(
      cells,
      layoutsOf(at(runs, index), size),
      t('This line must fit {numbers}', { numbers }),
    );
  });
  return puzzleOf(size * size, 2, clues);
}

/** The left half of a blob that thins out from its heart, with an eye in a solid face. */
function creature(rng: Rng, size: number): string {
  const [coat = 'g', belly = 'y'] = rng.shuffled(['r', 'o', 'y', 'g', 'b', 'c', 'p', 'v']);
  const [middle, growth] = [(size - 1) / 2, size / CREATURE_SIZE];
  const [eye, brow] = [Math.round(3 * growth), size < 9 ? 0 : 1];
  const rows = range(size).map((row) =>
    range(middle + 1).map((column) => {
      if (row === eye && column === eye) return '.';
      if (Math.abs(row - eye) <= brow && column >= eye - 1) return coat;
      const fromHeart = (Math.abs(row - middle) / 2 + (middle - column)) / growth;
      if (!rng.chance(1.05 - 0.11 * fromHeart)) return '.';
      return row > middle && column > eye ? belly : coat;
    }),
  );
  return rows.map((row) => row.join('')).join(' ');
}

function samplerOf(rng: Rng, level: number, varied: boolean, picture: number | null): Sampler {
  const { size } = at(LEVELS, level - 1);
  const drawn = squaresIn(picture === null ? creature(rng, size) : at(PICTURES, picture)[1]);
  const isMirrored = varied && rng.chance(0.5);
  const threads = drawn.map((thread, cell) =>
    isMirrored ? at(drawn, cell + size - 1 - 2 * (cell % size)) : thread,
  );
  const solution = threads.map((thread) => (thread === '.' ? BARE : STITCH));
  const runs = linesOf(size).map((cells) => runsOf(cells.map((cell) => at(solution, cell))));
  const givens = givensFor(puzzleFor({ size, runs }), solution, 'direct', (open) => rng.pick(open));
  // Two stitches are sewn already, so that one player's moves do not fit another's picture.
  const stitches = solution.flatMap((value, cell) => (value === STITCH ? cell : []));
  for (const cell of varied ? rng.shuffled(stitches).slice(0, 2) : []) givens[cell] = STITCH;
  return { size, runs, threads, givens, picture };
}

export const logic: Logic<Sampler> = {
  levels: LEVELS,
  blank: BARE,
  puzzleOf: puzzleFor,
  make: (rng, level, varied) =>
    samplerOf(rng, level, varied, level > PICTURES.length ? null : level - 1),
};

/** The same levels, with a new creature in the place of each picture. */
export const menagerie: Logic<Sampler> = {
  ...logic,
  make: (rng, level, varied) => samplerOf(rng, level, varied, null),
};

export const rules: Rules<State<Sampler>, Move, Cue, Choices> = {
  ...createRules(logic),
  start: (rng, setup) =>
    createRules(setup.options.subject === 'creatures' ? menagerie : logic).start(rng, setup),
};
