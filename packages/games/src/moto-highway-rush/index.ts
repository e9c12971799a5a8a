import type { Game } from '@playloft/engine/stage';
import type { Options } from './garage';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import { createView } from './view';
import { drawRouteCard } from './view/country';
import { drawBikeCard } from './view/vehicles';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { bike: drawBikeCard, route: drawRouteCard },
};
