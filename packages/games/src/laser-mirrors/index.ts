import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Move, rules } from './rules';
import type { Cue, Options, State } from './state';
import { createView } from './view';
import { drawLookPortrait } from './view/garden';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { look: drawLookPortrait },
};
