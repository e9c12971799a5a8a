import { type Game, tableView } from '@playloft/engine/stage';
import { duelSeats } from '../kits/duel/view/seats';
import { type Cue, type Journey, match } from './match';
import { CONTEMPLATION } from '../kits/board/view/music';
import { meta, type Options } from './meta';
import { type Move, rules, type State } from './rules';
import { createView } from './view';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  tune: CONTEMPLATION,
  ...tableView(match, createView, duelSeats<State, Journey>()),
};
