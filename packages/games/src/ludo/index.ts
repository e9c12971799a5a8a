import { type Game, type RunSeats, tableView } from '@playloft/engine/stage';
import { type Act, coloursIn, type Cue, match } from './match';
import { JIG } from '../kits/dice/view/music';
import { meta, type Options } from './meta';
import { type Move, rules, type State } from './rules';
import { createView } from './view';

const seats: RunSeats<State, Act, Move> = {
  sitters: (state) =>
    coloursIn(state).map((colour) =>
      state.sitters[colour] === 'person' ? 'person' : state.strength,
    ),
  logged: (act, { seat }) => ('token' in act ? { seat, ...act } : { seat }),
};

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  tune: JIG,
  ...tableView(match, createView, seats),
};
