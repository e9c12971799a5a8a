import { levelOf } from './levels';
import type { Move, State } from './rules';
import { solve } from './solver';

/** It sees through murky water, so hints are offered only where everything is in sight. */
export function bot(state: State): Move | undefined {
  return state.plan[0] ?? solve(state.tubes, levelOf(state).height)?.[0];
}
