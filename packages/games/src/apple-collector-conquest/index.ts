import type { Game } from '@playloft/engine/stage';
import type { Options } from './baskets';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import { createView } from './view';
import { drawBasketCard } from './view/figures';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { basket: drawBasketCard },
};
