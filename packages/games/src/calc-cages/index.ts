import type { Game } from '@playloft/engine/stage';
import type { Cue, Move, Options, State } from '../kits/logic/logic';
import { meta } from './meta';
import { type Pasture, rules } from './rules';
import { createView } from './view';
import { drawLookPortrait } from './view/farm';

export const game: Game<State<Pasture>, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { look: drawLookPortrait },
};
