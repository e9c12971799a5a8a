import { isSpelt, likeliestLetter } from './riddle';
import { flightOf, type Move, riddleUp, type State } from './rules';

/** It goes only by what shows. */
export function bot(state: State): Move {
  const riddle = riddleUp(state);
  return isSpelt(riddle) ? { onward: true } : { letter: likeliestLetter(riddle, flightOf(state)) };
}
