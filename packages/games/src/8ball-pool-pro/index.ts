import type { Game } from '@playloft/engine/stage';
import { meta, type Options } from './meta';
import type { Cue } from './match';
import { type Move, rules, type State } from './rules';
import { createView } from './view';

export const game: Game<State, Move, Cue, Options> = { meta, rules, createView };
