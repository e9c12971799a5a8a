import { type Game, type RunSeats, tableView } from '@playloft/engine/stage';
import { match } from './match';
import { meta } from './meta';
import { rules, type State } from './rules';
import type { Cue, Move, Options } from './state';
import { createView } from './view';
import { drawClothPortrait } from './view/art';

const seats: RunSeats<State, Move, Move> = {
  sitters: ({ company }) => ['person', company === 'friend' ? 'person' : 'hard'],
  logged: (move) => move,
};

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  ...tableView(match, createView, seats),
  pictures: { cloth: drawClothPortrait },
};
