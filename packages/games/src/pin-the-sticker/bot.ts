import type { Bot } from '@playloft/engine/rules';
import { type Move, nextPin, type State } from './rules';
import { TRAY_SIZE } from './scenes';

const DECORATIONS = 3;

export const bot: Bot<State, Move> = (state, rng) => {
  if (state.decorations.length >= DECORATIONS) return { kind: 'finish' };
  const spot = { x: rng.int(10, 90), y: rng.int(10, 90) };
  return nextPin(state) ?? { kind: 'stick', cell: rng.int(0, TRAY_SIZE - 1), ...spot };
};
