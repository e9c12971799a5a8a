import type { Game } from '@playloft/engine/stage';
import type { PatienceCue } from '../kits/patience/patience';
import type { State } from './laws';
import { PARLOUR } from '../kits/cards/view/parlour';
import { meta } from './meta';
import { type Move, rules } from './rules';
import { createView } from './view';

export const game: Game<State, Move, PatienceCue> = { meta, rules, tune: PARLOUR, createView };
