/** A walrus pushes crates on to their marks. She walks anywhere that is open, and only pushes count. */
import { at, type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import { type Effort, scoreFor } from '../kits/puzzles/par';
import { makePuzzle } from './levels';
import type { Cue, Options, State } from './state';
import { afterPush, besideOf, isStowed, reachOf } from './warehouse';

const move = moves.fields({ cell: moves.int(0, 48) });
export type Move = MoveOf<typeof move>;

export function effortOf({ level, pushes, par }: State): Effort {
  return { level, moves: pushes, par };
}

function push(state: State, crate: number, world: World<Cue>): boolean {
  const index = state.crates.indexOf(crate);
  const next =
    besideOf(state, state.walrus).includes(crate) &&
    afterPush(state, state, { from: state.walrus, crate });
  if (!next) return false;
  const to = at(next.crates, index);
  Object.assign(state, next, { pushes: state.pushes + 1 });
  world.cue({
    kind: 'pushed',
    to,
    hasSlid: !besideOf(state, crate).includes(to),
    isStowed: state.goals.includes(to),
  });
  if (isStowed(state.crates, state.goals))
    world.cue({ kind: 'solved', slips: state.pushes - state.par });
  return true;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({ ...options, ...makePuzzle(rng, level), level, pushes: 0 }),
  play(state, { cell }, world) {
    if (state.crates.includes(cell)) return push(state, cell, world);
    if (cell === state.walrus || !reachOf(state, state).includes(cell)) return false;
    state.walrus = cell;
    world.cue({ kind: 'walked' });
    return true;
  },
  undoable: () => true,
  status: (state) =>
    isStowed(state.crates, state.goals)
      ? { phase: 'won', score: scoreFor(effortOf(state)) }
      : { phase: 'waiting', score: 0 },
};
