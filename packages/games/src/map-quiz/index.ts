import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Cue, type Move, type Options, rules, type State } from './rules';
import { createView } from './view';
import { drawGlobeSample } from './view/globe';
import { SHAPES } from './view/lands';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules: { ...rules, prepare: SHAPES.fetch },
  createView,
  pictures: { look: drawGlobeSample },
};
