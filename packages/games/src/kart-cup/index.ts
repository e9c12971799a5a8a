import type { Game } from '@playloft/engine/stage';
import { meta } from './meta';
import { type Move, type Options, rules } from './rules';
import type { Cue, State } from './state';
import { createView } from './view';

export const game: Game<State, Move, Cue, Options> = { meta, rules, createView };
