import type { Game } from '@playloft/engine/stage';
import type { Options } from './fair';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import { createView } from './view';
import { drawBallCard } from './view/balls';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { ball: drawBallCard },
};
