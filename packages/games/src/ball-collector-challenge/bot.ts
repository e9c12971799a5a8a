/** Pulls the next pin of the shortest solution, once everything has come to rest. */
import type { Bot } from '@playloft/engine/rules';
import { type Move, pullOf } from './rules';
import { solve } from './solver';
import type { State } from './state';
import { vesselOf } from './vessel';

export const nextPull = (state: State): number | undefined =>
  solve(vesselOf(state), state.opened)?.[0];

export const bot: Bot<State, Move> = (state) => {
  const pin = state.pouring ? undefined : nextPull(state);
  return pin === undefined ? undefined : pullOf(state, pin);
};
