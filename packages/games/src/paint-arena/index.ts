import type { Game } from '@playloft/engine/stage';
import { drawLikeness } from '../kits/outdoors/view/likeness';
import { meta } from './meta';
import { type Move, rules } from './rules';
import { type Cue, GUN_IDS, type Options, type State } from './state';
import { createView } from './view';
import { GUN_MODELS } from './view/models';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    gun: (pen, value) =>
      drawLikeness(pen, GUN_MODELS[GUN_IDS.find((id) => id === value) ?? 'marker'], { yaw: 0.4 }),
  },
};
