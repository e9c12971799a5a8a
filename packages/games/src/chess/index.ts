import { type Game, type RunSeats, tableView } from '@playloft/engine/stage';
import { type Act, type Cue, match, seatOf } from './match';
import { CONTEMPLATION } from '../kits/board/view/music';
import { t } from './messages';
import { meta, type Options } from './meta';
import { type Move, rules } from './rules';
import type { State } from './state';
import { createView } from './view';

const seats: RunSeats<State, Act, Move> = {
  sitters: ({ opponent, playerSide }) =>
    [0, 1].map((seat) =>
      seat === seatOf(playerSide) || opponent === 'friend' ? 'person' : 'hard',
    ),
  near: ({ playerSide }) => seatOf(playerSide),
  logged: (act, { position }) => ({ seat: seatOf(position.side), ...act }),
};

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  tune: CONTEMPLATION,
  study: {
    label: t('Review'),
    open: async ({ notation, drill }) =>
      (await import('./view/review')).openReview(drill ? [] : notation),
  },
  ...tableView(match, createView, seats),
};
