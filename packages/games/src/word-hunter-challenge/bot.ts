import { type Bot, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { commonWordsIn, type Find } from './grid';
import { huntOf } from './hunts';
import type { Move, State } from './rules';

const TICKS_A_WORD = 4 * TICKS_PER_SECOND;
const BEST_FEW = 12;

/** The everyday words that have not been found, best first. */
export function wordsLeft(state: State): Find[] {
  const finds = commonWordsIn(state.grid, huntOf(state).shortest);
  return finds
    .filter(({ word }) => !state.found.some((find) => find.word === word))
    .toSorted((a, b) => b.points - a.points);
}

/** Hunts at a good player's pace, among the better everyday words. */
export const bot: Bot<State, Move> = (state, rng) => {
  if (!state.begun) return { begin: true };
  if (state.ticksLeft % TICKS_A_WORD !== 1) return undefined;
  const best = wordsLeft(state).slice(0, BEST_FEW);
  return best.length > 0 ? { path: rng.pick(best).path } : undefined;
};
