import type { Game } from '@playloft/engine/stage';
import { drawPuppet } from '../kits/puppets/view/puppet';
import { meta } from './meta';
import { type Move, rules } from './rules';
import { type Cue, HELPERS, type Options, type State } from './state';
import { createView } from './view';
import { HELPER_ART } from './view/buildings';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    helper: (pen, value) =>
      drawPuppet(pen, HELPER_ART[HELPERS.find((id) => id === value) ?? 'ball']),
  },
};
