/** The rules and the bot that every logic puzzle shares. A game gives its plans and their clues. */
import {
  at,
  type Bot,
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  type World,
} from '@playloft/engine/rules';
import type { Errors } from '../puzzles/errors';
import type { Solved } from '../puzzles/feats';
import { graded } from '../puzzles/grading';
import { type Clue, valueOf } from './clues';
import { candidatesOf, type Puzzle, type Reasoning, solve } from './solver';

export interface Plan {
  /** One for each cell. */
  givens: (number | null)[];
}

export interface Grade {
  size: number;
  hardest: Reasoning;
  /** How many values should have to be tried, where a tricky level asks for more than one. */
  suppositions?: number;
}

export interface Logic<Own extends Plan> {
  levels: readonly Grade[];
  make(rng: Rng, level: number, varied: boolean): Own;
  puzzleOf(plan: Own): Puzzle;
  /** What a cell that she leaves alone counts as, where it counts as anything. */
  blank?: number;
  /** A cell that she leaves alone looks like one marked blank, so no hint asks for that. */
  isBlankShown?: true;
}

export type Options = { errors: Errors; look: string };

export interface State<Own extends Plan = Plan> extends Options {
  level: number;
  plan: Own;
  marks: (number | null)[];
  /** Pencilled candidates, as bits. */
  notes: number[];
  /** The cell that was marked last, which may be changed freely. */
  last: number | null;
  /** Times that she has gone back and changed an answer. */
  revisions: number;
  moves: number;
  isSolved: boolean;
}

export type Cue =
  | { kind: 'marked'; cell: number; value: number | null }
  | { kind: 'noted' }
  | Solved;

const cellNumber = moves.int(0, 255);
const move = moves.union([
  moves.fields({ cells: moves.list(cellNumber, 15), value: moves.int(0, 8) }),
  moves.fields({ erase: moves.list(cellNumber, 15) }),
  moves.fields({ cell: cellNumber, note: moves.int(0, 8) }),
]);
export type Move = MoveOf<typeof move>;

const POINTS = { solved: 600, level: 60 };
/** A plan costs about the cube of its size to make, so more of the small ones can be tried. */
const PLANNING = {
  anyTrick: { work: 3000, leastTries: 4 },
  counted: { work: 1200, leastTries: 2 },
};
const LOSS_A_REVISION = 0.04;
const LEAST_SHARE = 0.4;

const puzzles = new WeakMap<Plan, Puzzle>();

/** Clues are not JSON, so they are kept beside the plan from which they follow. */
export function puzzleIn<Own extends Plan>(logic: Logic<Own>, { plan }: State<Own>): Puzzle {
  const puzzle = puzzles.get(plan) ?? logic.puzzleOf(plan);
  puzzles.set(plan, puzzle);
  return puzzle;
}

/** A tricky level's plan is made again, a few times at most, until it needs the suppositions that it should. */
export function planFor<Own extends Plan>(
  logic: Logic<Own>,
  rng: Rng,
  level: number,
  varied: boolean,
): Own {
  const { size, hardest, suppositions } = at(logic.levels, level - 1);
  const make = (): Own => logic.make(rng, level, varied);
  if (hardest === 'direct') return make();
  const { work, leastTries } = PLANNING[suppositions === undefined ? 'anyTrick' : 'counted'];
  const tries = Math.max(leastTries, Math.floor(work / (size * size * size)));
  const gradeOf = (plan: Own): number =>
    suppositions === undefined
      ? Number(!solve(logic.puzzleOf(plan), plan.givens, 'direct').isSolved)
      : solve(logic.puzzleOf(plan), plan.givens, 'supposed').suppositions;
  return graded({ make, gradeOf, wanted: suppositions ?? 1, tries });
}

export function brokenClues(puzzle: Puzzle, marks: State['marks']): Clue[] {
  const candidates = candidatesOf(puzzle, marks);
  return puzzle.clues.filter((clue) => !clue.narrow([...candidates]));
}

export function solutionIn<Own extends Plan>(logic: Logic<Own>, state: State<Own>): number[] {
  return solve(puzzleIn(logic, state), state.plan.givens, 'supposed').candidates.map(valueOf);
}

export function createRules<Own extends Plan>(
  logic: Logic<Own>,
): Rules<State<Own>, Move, Cue, Options> {
  function mark(
    state: State<Own>,
    cells: readonly number[],
    value: number | null,
    { cue }: World<Cue>,
  ): boolean {
    const changed = [...new Set(cells)].filter((cell) => state.marks[cell] !== value);
    if (changed.length === 0 || cells.some((cell) => state.plan.givens[cell] !== null))
      return false;
    const isAnswer = (cell: number): boolean =>
      cell !== state.last && state.marks[cell] !== null && state.marks[cell] !== logic.blank;
    if (changed.some(isAnswer)) state.revisions += 1;
    for (const cell of changed) {
      state.marks[cell] = value;
      state.last = cell;
      cue({ kind: 'marked', cell, value });
    }
    const answers = state.marks.map((one) => one ?? logic.blank ?? null);
    state.isSolved =
      !answers.includes(null) && brokenClues(puzzleIn(logic, state), answers).length === 0;
    if (state.isSolved) cue({ kind: 'solved', slips: state.revisions });
    return true;
  }

  function apply(state: State<Own>, chosen: Move, world: World<Cue>): boolean {
    if ('erase' in chosen) return mark(state, chosen.erase, null, world);
    const { values } = puzzleIn(logic, state);
    if ('value' in chosen)
      return chosen.value < values && mark(state, chosen.cells, chosen.value, world);
    // Where every cell always shows something, any that is not given may have a note.
    const filled = logic.isBlankShown ? state.plan.givens : state.marks;
    if (chosen.note >= values || filled[chosen.cell] !== null) return false;
    state.notes[chosen.cell] = at(state.notes, chosen.cell) ^ (1 << chosen.note);
    world.cue({ kind: 'noted' });
    return true;
  }

  return {
    version: 1,
    move,
    start(rng, { level, options, varied = false }) {
      const plan = planFor(logic, rng, level, varied);
      return {
        ...options,
        level,
        plan,
        marks: [...plan.givens],
        notes: plan.givens.map(() => 0),
        last: null,
        revisions: 0,
        moves: 0,
        isSolved: false,
      };
    },
    play(state, chosen, world) {
      const isLegal = apply(state, chosen, world);
      if (isLegal) state.moves += 1;
      return isLegal;
    },
    undoable: () => true,
    status({ isSolved, level, revisions, moves: count }) {
      const share = Math.max(LEAST_SHARE, 1 - LOSS_A_REVISION * revisions);
      const score = Math.max(
        POINTS.level,
        Math.round(share * (POINTS.solved + POINTS.level * level)) - count,
      );
      return isSolved ? { phase: 'won', score } : { phase: 'waiting', score: 0 };
    },
  };
}

export function createBot<Own extends Plan>(logic: Logic<Own>): Bot<State<Own>, Move> {
  const solutions = new WeakMap<Plan, number[]>();
  return (state, rng) => {
    const solution = solutions.get(state.plan) ?? solutionIn(logic, state);
    solutions.set(state.plan, solution);
    const wrong = range(solution.length).filter(
      (cell) => (state.marks[cell] ?? logic.blank) !== solution[cell],
    );
    const cell = rng.pick(wrong);
    return { cells: [cell], value: at(solution, cell) };
  };
}
