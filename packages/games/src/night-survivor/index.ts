import type { Game } from '@playloft/engine/stage';
import { drawPuppet } from '../kits/puppets/view/puppet';
import { meta } from './meta';
import { type Move, rules } from './rules';
import { type Cue, HERO_IDS, type Options, type State } from './state';
import { createView } from './view';
import { CANDLES } from './view/cast';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: {
    hero: (pen, value) => drawPuppet(pen, CANDLES[HERO_IDS.find((id) => id === value) ?? 'wick']),
  },
};
