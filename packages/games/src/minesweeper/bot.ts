import { provenSafe } from './field';
import { FIELDS, type Move, type State } from './rules';

const TICKS_A_MOVE = 20;

export function safeSquare(state: State): number | undefined {
  if (state.phase !== 'waiting') return provenSafe(state)[0];
  return Math.floor(FIELDS[state.size].rows / 2) * state.columns + state.columns / 2;
}

export function bot(state: State): Move | undefined {
  if (state.ticks % TICKS_A_MOVE !== 0) return undefined;
  const mines = new Set<number>();
  provenSafe(state, mines);
  const mine = [...mines].find((one) => !state.flags[one]);
  const square = mine ?? safeSquare(state);
  return square === undefined ? undefined : { square, flag: mine !== undefined };
}
