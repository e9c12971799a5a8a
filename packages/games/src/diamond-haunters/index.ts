import type { Game } from '@playloft/engine/stage';
import type { Options } from './explorers';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import { createView } from './view';
import { drawExplorerCard } from './view/figures';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { explorer: drawExplorerCard },
};
