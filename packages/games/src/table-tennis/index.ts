import type { Game } from '@playloft/engine/stage';
import { drawAthletePortrait } from '../kits/cups/view/cast';
import { meta } from './meta';
import { type Move, rules } from './rules';
import type { Cue, Options, State } from './state';
import { createView } from './view';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules,
  createView,
  pictures: { athlete: drawAthletePortrait },
};
