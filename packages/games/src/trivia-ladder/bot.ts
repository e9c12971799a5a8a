/** It knows every answer, and spends one lifeline on the way. */
import type { Bot } from '@playloft/engine/rules';
import { rightOf } from './bank';
import { type Move, questionIn } from './rules';
import type { State } from './state';

export const bot: Bot<State, Move> = (state) =>
  state.rung === 6 && state.lifelines.includes('halve')
    ? { use: 'halve' }
    : { answer: rightOf(questionIn(state)) };
