/** Tiles are turned until water from the well reaches every bed, with no leak. A value is a number of turns. */
import { at, minBy, range, type Rng, vec } from '@playloft/engine/rules';
import { type Clue, listedClue } from '../kits/logic/clues';
import { createRules, type Grade, type Logic, type Plan } from '../kits/logic/logic';
import { givensFor, type Puzzle, puzzleOf, type Reasoning } from '../kits/logic/solver';
import { type Border, digTunnels, FIRST_LEVEL, plantHedges } from './earthworks';
import { t } from './messages';
import { facing, opens, periodOf, type Tiling, tilingOf, turned, wateredFrom } from './tiling';

export interface Allotment extends Plan, Tiling {
  size: number;
  /** As they lie at first. */
  pipes: number[];
  wells: number[];
  hedges: Border[];
  mouths: Border[];
}

function grades(sides: number, sizes: number[]): (Grade & { sides: number })[] {
  return sizes.map((size) => ({ sides, size, hardest: size > 5 ? 'supposed' : 'direct' }));
}

export const LEVELS = [
  ...grades(4, [3, 4, 4, 5]),
  ...grades(6, [3, 5, 5]),
  ...grades(4, [5, 6, 6, 7]),
  ...grades(6, [5, 7, 7]),
  ...grades(4, [7, 8, 8]),
  ...grades(6, [7, 9, 9]),
];

const MOST_BRANCHES = 3;
/** How keenly a pipe runs on rather than forks. Forks and beds can lie in more ways, and so need trying. */
const RUNNING_ON: Record<Reasoning, number> = { direct: 3, supposed: 0.6 };

export function pipesAt({ pipes, sides }: Allotment, turns: readonly (number | null)[]): number[] {
  return pipes.map((pipe, tile) => turned(pipe, turns[tile] ?? 0, sides));
}

function puzzleFor(plan: Omit<Allotment, 'givens'>): Puzzle {
  const { sides, beyond, pipes, wells, hedges } = plan;
  const tiles = range(pipes.length);
  const shapes = pipes.map((pipe) =>
    range(periodOf(pipe, sides)).map((turns) => turned(pipe, turns, sides)),
  );
  const edges = tiles.map((tile) => {
    const isInward = (shape: number): boolean =>
      at(beyond, tile).every((next, side) => next >= 0 || !opens(shape, side));
    return listedClue(
      [tile],
      at(shapes, tile).flatMap((shape, turns) => (isInward(shape) ? [[turns]] : [])),
      hedges.length > 0
        ? t('No pipe may run off the edge, or into a hedge')
        : t('No pipe may run off the edge'),
    );
  });
  const joints = tiles.flatMap((tile) =>
    at(beyond, tile).flatMap((next, side) => {
      if (next < tile) return [];
      const fillings = at(shapes, tile).flatMap((shape, turns) =>
        at(shapes, next).flatMap((other, otherTurns) =>
          opens(shape, side) === opens(other, facing(side, sides)) ? [[turns, otherTurns]] : [],
        ),
      );
      return listedClue([tile, next], fillings, t('A pipe must meet a pipe'));
    }),
  );
  const supply: Clue = {
    cells: tiles,
    why: t('Water must reach every tile'),
    narrow(candidates) {
      const mayOpen = shapes.map((all, tile) =>
        all.reduce(
          (open, shape, turns) => (opens(at(candidates, tile), turns) ? open | shape : open),
          0,
        ),
      );
      return wateredFrom(plan, mayOpen, wells).length === tiles.length;
    },
  };
  return puzzleOf(tiles.length, sides, [...edges, ...joints, supply]);
}

/** A tree from each well, in which a tile takes a fourth branch only if nothing else will do. */
function layPipes(
  { sides, beyond }: Tiling,
  wells: readonly number[],
  hardest: Reasoning,
  rng: Rng,
): number[] {
  const pipes = beyond.map(() => 0);
  const reached = [...wells];
  while (reached.length < pipes.length) {
    const shoots = reached.flatMap((tile) =>
      at(beyond, tile).flatMap((next, side) =>
        next < 0 || reached.includes(next) ? [] : { tile, side, next },
      ),
    );
    const branchesAt = (tile: number): number =>
      range(sides).filter((side) => opens(at(pipes, tile), side)).length;
    const firsts = shoots.filter((shoot) => pipes[shoot.tile] === 0);
    const { tile, side, next } = rng.weighted(firsts.length > 0 ? firsts : shoots, (shoot) =>
      branchesAt(shoot.tile) >= MOST_BRANCHES
        ? 0.01
        : branchesAt(shoot.tile) === 1
          ? RUNNING_ON[hardest]
          : 1,
    );
    pipes[tile] = at(pipes, tile) | (1 << side);
    pipes[next] = 1 << facing(side, sides);
    reached.push(next);
  }
  return pipes;
}

export const logic: Logic<Allotment> = {
  levels: LEVELS,
  blank: 0,
  isBlankShown: true,
  puzzleOf: puzzleFor,
  make(rng, level) {
    const { size, sides, hardest } = at(LEVELS, level - 1);
    const tiling = tilingOf(sides, size);
    const well =
      minBy(range(tiling.spots.length), (tile) => vec.length(at(tiling.spots, tile))) ?? 0;
    const rim = range(tiling.spots.length).filter((tile) => at(tiling.beyond, tile).includes(-1));
    const wells = level < FIRST_LEVEL.secondWell ? [well] : [well, rng.pick(rim)];
    const mouths = level < FIRST_LEVEL.tunnel ? [] : digTunnels(tiling, rng);
    const laid = layPipes(tiling, wells, hardest, rng);
    const hedges = level < FIRST_LEVEL.hedge ? [] : plantHedges(tiling, laid, mouths, rng);
    // A tap turns clockwise, and few tiles start out right.
    const solution = laid.map((pipe) =>
      rng.weighted(range(periodOf(pipe, sides)), (turns) => (turns === 0 ? 1 : 3)),
    );
    const plan = {
      ...tiling,
      size,
      wells,
      hedges,
      mouths,
      pipes: laid.map((pipe, tile) => turned(pipe, (sides - at(solution, tile)) % sides, sides)),
    };
    return {
      ...plan,
      givens: givensFor(puzzleFor(plan), solution, hardest, (open) => rng.pick(open)),
    };
  },
};

export const rules = createRules(logic);
