import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Move, rules } from './rules';
import type { Cue, Options, State } from './state';
import { createView } from './view';
import { drawLookPortrait } from './view/mountain';
import { BANK } from './view/wording';

export const game: Game<State, Move, Cue, Options> = {
  meta,
  rules: { ...rules, prepare: BANK.fetch },
  createView,
  pictures: { look: drawLookPortrait },
};
