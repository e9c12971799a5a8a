import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { rules } from './rules';
import type { Cue, Move, Options, State } from './state';
import { createView } from './view';
import { drawToy } from './view/toys';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { toy: drawToy },
};
