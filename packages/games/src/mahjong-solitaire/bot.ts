import { maxBy } from '@playloft/engine/rules';
import { type Move, openPairs, type State } from './rules';
import { freeSlots } from './stack';

/** What a hint offers: the open pair that frees the most tiles. It looks at no hidden face. */
export function mostFreeing(state: State): [number, number] | undefined {
  return maxBy(
    openPairs(state),
    ([one, other]) => freeSlots(state.level, state.faces.with(one, null).with(other, null)).length,
  );
}

/** Follows the deal's own solution for as long as that holds. */
export function bot(state: State): Move {
  const planned = state.solution.find((pair) => pair.some((slot) => state.faces[slot] !== null));
  const pair =
    openPairs(state).find((open) => open.every((slot) => planned?.includes(slot))) ??
    mostFreeing(state);
  return pair ? { one: pair[0], other: pair[1] } : { shuffle: true };
}
