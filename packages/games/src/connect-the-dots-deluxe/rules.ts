/** Connect the Dots Deluxe: join each pair with a path, so that the paths fill the grid and never cross. */
import { at, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { levelOf } from './levels';
import { isBarred, type Twists, twistsFor } from './twists';
import { neighboursOf, weave } from './weave';

const POINTS_A_CELL = 20;
/** The share of a level's points that any solution earns. The rest is for few strokes. */
const SOLVING_SHARE = 0.5;

export interface State extends Twists {
  level: number;
  /** By pair: one way to solve it, whose ends are the two dots. */
  solution: number[][];
  studs: number[];
  /** By pair: what has been drawn, starting from either dot. */
  paths: number[][];
  /** Drawing the same pair again straight away is still one stroke. */
  strokes: number;
  lastPair: number | null;
}

const move = moves.fields({ pair: moves.int(0, 11), path: moves.list(moves.int(0, 99), 100) });
export type Move = MoveOf<typeof move>;

export interface Cue {
  pair: number;
  joined: boolean;
  length: number;
  /** There have now been more strokes than there are threads. */
  isRework: boolean;
}

export function dotsOf({ solution }: State, pair: number): number[] {
  const path = at(solution, pair);
  return [at(path, 0), at(path, path.length - 1)];
}

export function isJoined(state: State, pair: number, path = at(state.paths, pair)): boolean {
  return dotsOf(state, pair).every((dot) => path.includes(dot));
}

export function canExtend(
  state: State,
  pair: number,
  path: readonly number[],
  cell: number,
): boolean {
  const tip = path.at(-1);
  if (tip === undefined) return dotsOf(state, pair).includes(cell);
  const othersDot = state.solution.some(
    (_, other) => other !== pair && dotsOf(state, other).includes(cell),
  );
  const free = !othersDot && !state.studs.includes(cell) && !path.includes(cell);
  return (
    free &&
    !isBarred(state, pair, tip, cell) &&
    neighboursOf(levelOf(state).side, tip).includes(cell) &&
    !isJoined(state, pair, [...path])
  );
}

/** All the paths once `path` is drawn: any that it crosses is cut short there. */
export function pathsWith({ paths }: State, { pair, path }: Move): number[][] {
  return paths.map((other, index) => {
    const cut = other.findIndex((cell) => path.includes(cell));
    return index === pair ? [...path] : cut < 0 ? other : other.slice(0, cut);
  });
}

export function filledShare(state: State, paths = state.paths): number {
  return paths.filter((path) => path.length > 1).flat().length / state.solution.flat().length;
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const puzzle = weave(levelOf({ level }), rng);
    const twists = twistsFor(levelOf({ level }), puzzle.solution, rng);
    return {
      level,
      ...puzzle,
      ...twists,
      paths: puzzle.solution.map(() => []),
      strokes: 0,
      lastPair: null,
    };
  },

  play(state, stroke, { cue }) {
    const { pair, path } = stroke;
    const before = state.paths[pair];
    if (!before || path.length === 1 || path.join() === before.join()) return false;
    if (!path.every((cell, index) => canExtend(state, pair, path.slice(0, index), cell)))
      return false;
    state.paths = pathsWith(state, stroke);
    if (pair !== state.lastPair) state.strokes += 1;
    state.lastPair = pair;
    const isRework = state.strokes > state.solution.length;
    cue({ pair, joined: isJoined(state, pair), length: path.length, isRework });
    return true;
  },

  status(state) {
    const { solution, strokes } = state;
    const solved = filledShare(state) === 1 && solution.every((_, pair) => isJoined(state, pair));
    if (!solved) return { phase: 'waiting', score: 0 };
    const share = SOLVING_SHARE + ((1 - SOLVING_SHARE) * solution.length) / strokes;
    return { phase: 'won', score: Math.round(POINTS_A_CELL * solution.flat().length * share) };
  },

  undoable: () => true,
};
