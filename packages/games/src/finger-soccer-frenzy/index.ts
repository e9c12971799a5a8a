import { type Game, type RunSeats, tableView } from '@playloft/engine/stage';
import { sittersAtTable } from '../kits/table/view/seats';
import { type Cue, match, type Move } from './match';
import { meta } from './meta';
import { rules, type State } from './rules';
import { createView } from './view';
import { drawTeamCard } from './view/art';

const seats: RunSeats<State, Move, Move> = { sitters: sittersAtTable, logged: (flick) => flick };

export const game: Game<State, Move, Cue> = {
  meta,
  rules,
  ...tableView(match, createView, seats),
  pictures: { team: drawTeamCard },
};
