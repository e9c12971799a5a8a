import { type Game, type RunSeats, tableView } from '@playloft/engine/stage';
import { match } from './match';
import { PARLOUR } from '../kits/cards/view/parlour';
import { meta, type Options } from './meta';
import { rules, type State } from './rules';
import type { Cue, Move } from './turns';
import { createView } from './view';

const seats: RunSeats<State, Move, Move> = {
  sitters: ({ hands, skill }) => hands.map((_hand, seat) => (seat === 0 ? 'person' : skill)),
  logged: (move) => move,
};

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  tune: PARLOUR,
  ...tableView(match, createView, seats),
};
