import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Move, rules } from './rules';
import type { Options } from './squad';
import type { Cue, State } from './state';
import { createView } from './view';
import { drawRunnerCard } from './view/runner';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { runner: drawRunnerCard },
};
