import type { Game } from '@playloft/engine/stage';
import type { PatienceCue, PatienceMove } from '../kits/patience/patience';
import { PARLOUR } from '../kits/cards/view/parlour';
import { meta, type Options } from './meta';
import { rules, type State } from './rules';
import { createView } from './view';

export const game: Game<State, PatienceMove, PatienceCue, Options> = {
  meta,
  rules,
  tune: PARLOUR,
  createView,
};
