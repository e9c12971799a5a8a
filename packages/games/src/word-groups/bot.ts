import type { Rng } from '@playloft/engine/rules';
import { groupsLeft, type Move, type State, towelsOf } from './rules';

/** It is told the groups, since it cannot know what words mean. */
export function bot(state: State, rng: Rng): Move {
  return { towels: towelsOf(state, rng.pick(groupsLeft(state))) };
}
