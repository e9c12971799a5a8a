import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Cue, type Options, rules, type State } from './rules';
import type { Move } from './trail';
import { createView } from './view';

export const game: Game<State, Move, Cue, Options> = { meta, rules, createView };
