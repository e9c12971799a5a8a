import type { Game } from '@playloft/engine/stage';
import { shiftedParts, statueOf } from '../kits/figures/view/troupe';
import { drawLikeness } from '../kits/outdoors/view/likeness';
import { meta } from './meta';
import { type Cue, HERO_IDS, type Move, type Options, rules, type State } from './rules';
import { createView } from './view';
import { brollyOf, CAST } from './view/cast';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    hero(pen, value) {
      const { build, brolly } = CAST[HERO_IDS.find((id) => id === value) ?? 'mouse'];
      drawLikeness(pen, [...statueOf(build), ...shiftedParts(brollyOf(brolly), [0, 0.7, 0.4])], {
        tilt: 0.1,
        yaw: 1.1,
      });
    },
  },
};
