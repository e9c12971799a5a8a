import type { Game } from '@playloft/engine/stage';
import { EVENING } from '../kits/puzzles/view/music';
import { meta, type Options } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import { createView } from './view';

export const game: Game<State, Move, Cue, Options> = { meta, rules, tune: EVENING, createView };
