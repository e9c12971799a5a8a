import type { Game } from '@playloft/engine/stage';
import { drawLikeness } from '../kits/outdoors/view/likeness';
import { meta } from './meta';
import { BIRD_IDS, type Cue, type Move, type Options, rules, type State } from './rules';
import { createView } from './view';
import { bodyOf } from './view/birds';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    bird: (pen, value) => drawLikeness(pen, bodyOf(BIRD_IDS.find((id) => id === value) ?? 'kiwi')),
  },
};
