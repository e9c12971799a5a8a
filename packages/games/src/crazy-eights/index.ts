import type { Game } from '@playloft/engine/stage';
import { meta, type Options } from './meta';
import { rules, type State } from './rules';
import type { Cue, Move } from './turns';
import { createView } from './view';

export const game: Game<State, Move, Cue, Options> = { meta, rules, createView };
