/** Follows each act's answer. Its digits 0 to 2 are left, still and right, and 3 to 5 the same with a jump. */
import type { Bot } from '@playloft/engine/rules';
import type { Move } from './rules';
import type { State } from './state';

const TICKS_A_BEAT = 8;

export const bot: Bot<State, Move> = (state) => {
  const digit = Number(state.script.answer[Math.floor(state.ticks / TICKS_A_BEAT)] ?? 1);
  const [run, jump] = [(digit % 3) - 1, digit >= 3];
  const isOnStage = state.moment === 'wings' || state.moment === 'playing';
  return isOnStage && (run !== state.run || jump !== state.isJumping) ? { run, jump } : undefined;
};
