import type { Game } from '@playloft/engine/stage';
import type { Cue, Move, Options, State } from '../kits/logic/logic';
import { meta } from './meta';
import { type Almanac, rules } from './rules';
import { createView } from './view';
import { drawLookPortrait } from './view/bodies';

export const game: Game<State<Almanac>, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { look: drawLookPortrait },
};
