import { type Game, tableView } from '@playloft/engine/stage';
import type { DuelOptions } from '../kits/duel/seating';
import { duelSeats } from '../kits/duel/view/seats';
import { type Cue, type Drop, match } from './match';
import { CONTEMPLATION } from '../kits/board/view/music';
import { meta } from './meta';
import { type Move, rules, type State } from './rules';
import { createView } from './view';

export const game: Game<State, Move, Cue, DuelOptions> = {
  meta,
  rules,
  tune: CONTEMPLATION,
  ...tableView(match, createView, duelSeats<State, Drop>()),
};
