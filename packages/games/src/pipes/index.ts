import type { Game } from '@playloft/engine/stage';
import type { Cue, Move, Options, State } from '../kits/logic/logic';
import { meta } from './meta';
import { type Allotment, rules } from './rules';
import { createView } from './view';
import { drawLookPortrait } from './view/plumbing';

export const game: Game<State<Allotment>, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { look: drawLookPortrait },
};
