import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Cue, type Move, type Options, rules, type State } from './rules';
import { createView } from './view';
import { drawBladeCard } from './view/blades';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { blade: drawBladeCard },
};
