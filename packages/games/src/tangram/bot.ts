import { at, type Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import { liesAlike, nextStep, type State } from './state';

export const bot: Bot<State, Move> = (state) => {
  const step = nextStep(state);
  if (!step) return undefined;
  const { piece, place } = step;
  const held = at(state.pieces, piece);
  if (held.isFlipped !== place.isFlipped) return { piece, do: 'flip' };
  return liesAlike(held, place) ? { piece, x: place.x, y: place.y } : { piece, do: 'right' };
};
