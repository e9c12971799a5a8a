import type { Game } from '@playloft/engine/stage';
import { drawPuppet } from '../kits/puppets/view/puppet';
import { meta } from './meta';
import { type Move, rules } from './rules';
import { CLIMBERS, type Cue, type Options, type State } from './state';
import { createView } from './view';
import { CLIMBER_ART } from './view/cast';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    climber: (pen, value) =>
      drawPuppet(pen, CLIMBER_ART[CLIMBERS.find((id) => id === value) ?? 'marmot']),
  },
};
