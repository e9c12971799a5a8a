import type { Bot } from '@playloft/engine/rules';
import { bestPly } from './opponent';
import { RIVALS } from './rivals';
import { isPlayersTurn, type Move, moveFor, type State } from './rules';
import type { Skill } from './search';

export function botWith(skill: Skill): Bot<State, Move> {
  return (state, rng) =>
    isPlayersTurn(state) ? moveFor(state.position, bestPly(state, rng, skill)) : undefined;
}

export const bot = botWith(RIVALS.expert);
export const shortSighted = botWith(RIVALS.club);
