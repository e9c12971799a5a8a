import type { Bot } from '@playloft/engine/rules';
import type { Skill } from './ladder';
import { chooseTarget } from './opponent';
import type { Move } from './rules';
import type { State } from './state';

const SHARPEST: Skill = { speed: 800, thinkTicks: 3, error: 2 };

/** The rivals' own game, with a quicker eye and a person's quicker hand. */
export const bot: Bot<State, Move> = (state, rng) => {
  if (state.ticks % SHARPEST.thinkTicks !== 0) return undefined;
  const { x, y } = chooseTarget(state, 0, SHARPEST, rng);
  return { seat: 0, x: Math.round(x), y: Math.round(y) };
};
