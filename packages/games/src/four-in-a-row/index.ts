import type { Game } from '@playloft/engine/stage';
import type { DuelOptions } from '../kits/duel/duel';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import { createView } from './view';

export const game: Game<State, Move, Cue, DuelOptions> = { meta, rules, createView };
