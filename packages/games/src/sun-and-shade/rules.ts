import { at, type MoveOf, moves, range, type Rules } from '@playloft/engine/rules';
import { scoreFor, starsFor } from '../kits/puzzles/par';
import { isHome, type Step, stepFrom } from './court';
import { LEVELS, mirrored, turned } from './levels';
import type { Cue, Options, State } from './state';

const move = moves.fields({ friend: moves.int(0, 1), way: moves.int(0, 3) });
export type Move = MoveOf<typeof move>;

const MOST_MOVES = 600;

export function moveFor({ ways }: State, { friend, way }: Step): Move {
  return { friend, way: ways.indexOf(way) };
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 3,
  move,

  start(rng, { level, options, varied }) {
    const plan = at(LEVELS, level - 1);
    return {
      level,
      ...options,
      ...turned(varied && rng.chance(0.5) ? mirrored(plan) : plan, varied ? rng.int(0, 3) : 0),
      ways: varied ? rng.shuffled(range(4)) : range(4),
      moves: 0,
      par: plan.par,
    };
  },

  play(state, { friend, way }, { cue }) {
    const step = { friend, way: at(state.ways, way) };
    const next = stepFrom(state, state, step);
    if (typeof next === 'string') return false;
    cue({ kind: 'stepped', friend });
    if (next.urns !== state.urns) cue({ kind: 'pushed' });
    if (next.sun !== state.sun) cue({ kind: 'turned' });
    Object.assign(state, next, { moves: state.moves + 1 });
    if (isHome(state, state)) cue({ kind: 'solved', slips: 3 - starsFor(state) });
    return true;
  },

  undoable: () => true,

  status(state) {
    if (isHome(state, state)) return { phase: 'won', score: scoreFor(state) };
    return { phase: state.moves < MOST_MOVES ? 'waiting' : 'lost', score: 0 };
  },
};
