import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Move, rules } from './rules';
import type { Cue, State } from './state';
import type { Options } from './tuning';
import { createView } from './view';
import { drawCarCard } from './view/art';
import { drawLandCard } from './view/desert';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { car: drawCarCard, land: drawLandCard },
};
