import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Move, type Options, rules } from './rules';
import type { Cue, State } from './state';
import { createView } from './view';
import { drawInKart } from './view/garage';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { driver: drawInKart },
};
