import type { Game } from '@playloft/engine/stage';
import type { PatienceCue, PatienceMove } from '../kits/patience/patience';
import type { State } from './laws';
import { PARLOUR } from '../kits/cards/view/parlour';
import { meta, type Options } from './meta';
import { rules } from './rules';
import { createView } from './view';

export const game: Game<State, PatienceMove, PatienceCue, Options> = {
  meta,
  rules,
  tune: PARLOUR,
  createView,
};
