import type { Game } from '@playloft/engine/stage';
import { meta, type Options } from './meta';
import { rules } from './rules';
import type { Cue, Move, State } from './turns';
import { createView } from './view';

export const game: Game<State, Move, Cue, Options> = { meta, rules, createView };
