import type { Game } from '@playloft/engine/stage';
import { statueOf } from '../kits/figures/view/troupe';
import { drawLikeness } from '../kits/outdoors/view/likeness';
import { meta } from './meta';
import { CLAN_IDS, type Cue, type Move, type Options, rules, type State } from './rules';
import { createView } from './view';
import { CLANS } from './view/cast';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    clan: (pen, value) =>
      drawLikeness(pen, statueOf(CLANS[CLAN_IDS.find((id) => id === value) ?? 'fjord']), {
        tilt: 0.1,
        yaw: 1.2,
      }),
  },
};
