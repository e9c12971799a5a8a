import { at, type MoveOf, moves, range, type Rules } from '@playloft/engine/rules';
import { pictureOf } from './picture';

export interface State {
  level: number;
  painted: boolean[];
  finished: boolean;
}

const move = moves.union([
  moves.fields({ patch: moves.int(0, 511), pot: moves.int(0, 15) }),
  moves.fields({ finish: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;
/** `isFlitting`: another colour has been left half done. */
export type Cue = { patch: number; isFlitting: boolean };

const PATCH_POINTS = 10;

export const isComplete = ({ painted }: State): boolean => !painted.includes(false);

export const potFor = (state: State, patch: number): number =>
  at(pictureOf(state).patches, patch).pot;

export function unpainted(state: State, pot?: number): number[] {
  return range(state.painted.length).filter(
    (patch) => !state.painted[patch] && (pot === undefined || potFor(state, patch) === pot),
  );
}

function isOtherPotOpen(state: State, pot: number): boolean {
  const begun = new Set(state.painted.flatMap((done, patch) => (done ? potFor(state, patch) : [])));
  return unpainted(state)
    .map((patch) => potFor(state, patch))
    .some((other) => other !== pot && begun.has(other));
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start: (_rng, { level }) => ({
    level,
    painted: pictureOf({ level }).patches.map(() => false),
    finished: false,
  }),

  play(state, wanted, { cue }) {
    // The last patch does not end the run, so that the picture can be admired and saved.
    if ('finish' in wanted) return (state.finished = isComplete(state));
    const { patch, pot } = wanted;
    if (state.painted[patch] !== false || potFor(state, patch) !== pot) return false;
    state.painted[patch] = true;
    cue({ patch, isFlitting: isOtherPotOpen(state, pot) });
    return true;
  },

  status: ({ painted, finished }) => ({
    phase: finished ? 'won' : 'waiting',
    score: PATCH_POINTS * painted.filter(Boolean).length,
  }),
};
