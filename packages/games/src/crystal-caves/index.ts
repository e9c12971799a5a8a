import type { Game } from '@playloft/engine/stage';
import type { Options } from './crew';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import { createView } from './view';
import { drawMinerCard } from './view/figures';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { miner: drawMinerCard },
};
