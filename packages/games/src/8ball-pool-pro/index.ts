import { type Game, type RunSeats, tableView } from '@playloft/engine/stage';
import type { Attempt } from '../kits/billiards/shots';
import { sittersAtTable } from '../kits/table/view/seats';
import { type Cue, match } from './match';
import { meta, type Options } from './meta';
import { type Move, rules, type State } from './rules';
import { createView } from './view';
import { drawClothCard } from './view/ball-art';

const seats: RunSeats<State, Attempt, Move> = {
  sitters: sittersAtTable,
  logged: (attempt, { seat }) => ({ seat, ...attempt }),
};

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  ...tableView(match, createView, seats),
  pictures: { cloth: drawClothCard },
};
