import { at, type Bot } from '@playloft/engine/rules';
import { puzzleOf } from './puzzle';
import { type Move, type State, writing } from './rules';

export const bot: Bot<State, Move> = (state) => {
  const { answers, entries } = puzzleOf(state.grid);
  const cell = entries
    .flatMap(({ cells }) => cells)
    .find((one) => state.letters[one] !== answers[one]);
  return cell === undefined ? undefined : writing(state, cell, at(answers, cell));
};
