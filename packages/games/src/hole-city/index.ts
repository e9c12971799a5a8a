import { part } from '@playloft/engine/3d';
import type { Game } from '@playloft/engine/stage';
import { drawLikeness } from '../kits/outdoors/view/likeness';
import { meta } from './meta';
import { type Move, rules } from './rules';
import { type Cue, MOUTH_IDS, type Options, type State } from './state';
import { createView } from './view';
import { faceOf, lipsOf, MOUTH_COLORS } from './view/holes';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    mouth(pen, value) {
      const color = MOUTH_COLORS[MOUTH_IDS.find((id) => id === value) ?? 'gulp'];
      drawLikeness(
        pen,
        [part('cone', '#1a0b2e', [2, 0.01, 2]), ...lipsOf(color), ...faceOf(color)],
        { yaw: -Math.PI / 2, tilt: 0.8 },
      );
    },
  },
};
