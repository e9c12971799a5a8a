import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { rules } from './rules';
import type { Cue, Move, Options, State } from './state';
import { createView } from './view';
import { drawBike } from './view/garage';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { bike: drawBike },
};
