import type { Game } from '@playloft/engine/stage';
import type { Cue, Move, State } from '../kits/logic/logic';
import { meta } from './meta';
import { type Choices, rules, type Sampler } from './rules';
import { createView } from './view';
import { drawLookPortrait } from './view/sewing';

export const game: Game<State<Sampler>, Move, Cue, Choices> = {
  meta,
  rules,
  createView,
  pictures: { look: drawLookPortrait },
};
