import type { Game } from '@playloft/engine/stage';
import { drawPuppet } from '../kits/puppets/view/puppet';
import { meta } from './meta';
import { type Move, rules } from './rules';
import { type Cue, FARMERS, type Options, type State } from './state';
import { createView } from './view';
import { FARMER_ART } from './view/props';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    farmer: (pen, value) =>
      drawPuppet(pen, FARMER_ART[FARMERS.find((id) => id === value) ?? 'granny']),
  },
};
