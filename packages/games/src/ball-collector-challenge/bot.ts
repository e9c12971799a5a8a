/** Pulls the next pin of the shortest solution, once everything has come to rest. */
import type { Bot } from '@playloft/engine/rules';
import type { Move, State } from './rules';
import { sketchOf, solve } from './solver';

export function nextPull({ vessel, balls, pulled }: State): number | undefined {
  return solve(vessel, sketchOf(vessel, balls, pulled))?.[0];
}

export const bot: Bot<State, Move> = (state) => {
  const cell = state.pouring ? undefined : nextPull(state);
  return cell === undefined ? undefined : { cell };
};
