import type { Game } from '@playloft/engine/stage';
import type { Options } from './balls';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import { createView } from './view';
import { drawBallCard } from './view/ball';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { ball: drawBallCard },
};
