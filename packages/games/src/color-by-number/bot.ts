import { minBy } from '@playloft/engine/rules';
import { type Move, potFor, type State, unpainted } from './rules';

export function bot(state: State): Move {
  const patch = minBy(unpainted(state), (one) => potFor(state, one));
  return patch === undefined ? { finish: true } : { patch, pot: potFor(state, patch) };
}
