import { type Game, type RunSeats, tableView } from '@playloft/engine/stage';
import { type Act, match } from './match';
import { SKIPPING } from '../kits/pastimes/view/tunes';
import { meta, type Options } from './meta';
import { type Move, rules } from './rules';
import type { Cue, State } from './state';
import { createView } from './view';

const seats: RunSeats<State, Act, Move> = {
  sitters: ({ players }) =>
    players === 'one' ? ['person'] : ['person', players === 'two' ? 'person' : 'medium'],
  logged: (act, { turn }) => ('peek' in act ? act : { seat: turn, ...act }),
};

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  tune: SKIPPING,
  ...tableView(match, createView, seats),
};
