import type { Game } from '@playloft/engine/stage';
import { SPARKLE } from '../kits/pastimes/view/tunes';
import { meta } from './meta';
import { type Cue, type Move, rules, type State } from './rules';
import { createView } from './view';

export const game: Game<State, Move, Cue> = { meta, rules, tune: SPARKLE, createView };
