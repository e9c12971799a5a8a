import type { Bot, Rng } from '@playloft/engine/rules';
import type { Ply } from './position';
import { RIVALS } from './rivals';
import { isPlayersTurn, type Move, moveFor, type State } from './rules';
import { beginThought, choiceOf, type Skill, think } from './search';

export function bestPly({ position, seen }: State, rng: Rng, skill: Skill = RIVALS.expert): Ply {
  const thought = beginThought(position, seen, skill, rng);
  think(thought, position, skill);
  return choiceOf(thought);
}

export function botWith(skill: Skill): Bot<State, Move> {
  return (state, rng) =>
    isPlayersTurn(state) ? moveFor(state.position, bestPly(state, rng, skill)) : undefined;
}

export const bot = botWith(RIVALS.expert);
