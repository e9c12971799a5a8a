import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import type { Options } from './vehicles';
import { createView } from './view';
import { drawVehicleCard } from './view/buggy';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { vehicle: drawVehicleCard },
};
