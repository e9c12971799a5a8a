import type { Bot, Strength } from '@playloft/engine/rules';
import type { Move, State } from './rules';
import { chooseToken } from './tactics';

export function botWith(strength: Strength): Bot<State, Move> {
  return (state, rng) => {
    const { step, seat } = state;
    if (step.kind === 'to-roll') return { seat };
    return step.kind === 'to-choose'
      ? { seat, token: chooseToken(state, strength, rng) }
      : undefined;
  };
}

export const bot = botWith('hard');
