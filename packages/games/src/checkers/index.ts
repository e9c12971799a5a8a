import type { Game } from '@playloft/engine/stage';
import type { DuelOptions } from '../kits/duel/seating';
import { meta } from './meta';
import type { Cue } from './match';
import { type Move, rules, type State } from './rules';
import { createView } from './view';

export const game: Game<State, Move, Cue, DuelOptions> = { meta, rules, createView };
