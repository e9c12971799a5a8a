import type { Game } from '@playloft/engine/stage';
import type { Cue, Move, Options, State } from '../kits/logic/logic';
import { meta } from './meta';
import { type Archipelago, rules } from './rules';
import { createView } from './view';
import { drawLookPortrait } from './view/harbour';

export const game: Game<State<Archipelago>, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { look: drawLookPortrait },
};
