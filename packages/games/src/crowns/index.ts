import type { Game } from '@playloft/engine/stage';
import type { Cue, Move, Options, State } from '../kits/logic/logic';
import { meta } from './meta';
import { type Court, rules } from './rules';
import { createView } from './view';
import { drawLookPortrait } from './view/cats';

export const game: Game<State<Court>, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { look: drawLookPortrait },
};
