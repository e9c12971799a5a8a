import { type Game, type RunSeats, tableView } from '@playloft/engine/stage';
import { sittersAtTable } from '../kits/table/view/seats';
import type { Shot } from './board';
import { type Cue, match } from './match';
import { CONTEMPLATION } from '../kits/board/view/music';
import { meta, type Options } from './meta';
import { isPartnersTurn, type Move, rules, type State } from './rules';
import { createView } from './view';

const seats: RunSeats<State, Shot, Move> = {
  sitters: (state) => (isPartnersTurn(state) ? ['medium', 'hard'] : sittersAtTable(state)),
  near: () => 0,
  logged: (shot, { seat }) => ({ seat, ...shot }),
};

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  tune: CONTEMPLATION,
  ...tableView(match, createView, seats),
};
