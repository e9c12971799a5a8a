import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import type { Options } from './tuning';
import { createView } from './view';
import { drawHeroCard } from './view/players';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { hero: drawHeroCard },
};
