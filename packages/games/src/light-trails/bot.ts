import { at, type Bot } from '@playloft/engine/rules';
import { chooseTurn, LEVEL_HEADED } from './pilot';
import type { Move } from './rules';
import type { State } from './state';

const GLANCE_TICKS = 5;

export const bot: Bot<State, Move> = (state) => {
  const { part, ticks } = state.series;
  const flier = at(state.fliers, 0);
  if (part === 'ready') return { seat: 0, turn: 0 };
  if (part !== 'play' || ticks % GLANCE_TICKS !== 0) return undefined;
  const turn = chooseTurn(state, flier, 1, LEVEL_HEADED);
  return turn === flier.turn ? undefined : { seat: 0, turn };
};
