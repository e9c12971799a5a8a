import type { Bot } from '@playloft/engine/rules';
import { isRight } from './drill';
import { bestPly } from './opponent';
import { legalPlies } from './plies';
import { RIVALS } from './rivals';
import { isPlayersTurn, type Move, moveFor } from './rules';
import type { Skill } from './search';
import type { State } from './state';

export function botWith(skill: Skill): Bot<State, Move> {
  return (state, rng) => {
    if (!isPlayersTurn(state)) return undefined;
    const { position, drill } = state;
    const answer = drill && legalPlies(position).find((ply) => isRight(state, drill, ply));
    return moveFor(position, answer ?? bestPly(state, rng, skill));
  };
}

export const bot = botWith(RIVALS.expert);
export const shortSighted = botWith(RIVALS.club);
