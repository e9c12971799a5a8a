import type { Game } from '@playloft/engine/stage';
import { statueOf } from '../kits/figures/view/troupe';
import { drawLikeness } from '../kits/outdoors/view/likeness';
import { meta } from './meta';
import { type Cue, HERO_IDS, type Move, type Options, rules, type State } from './rules';
import { createView } from './view';
import { HEROES } from './view/cast';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    hero: (pen, value) =>
      drawLikeness(pen, statueOf(HEROES[HERO_IDS.find((id) => id === value) ?? 'raccoon']), {
        tilt: 0.1,
      }),
  },
};
