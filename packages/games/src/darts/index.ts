import { type Game, tableView } from '@playloft/engine/stage';
import { match } from './match';
import { meta } from './meta';
import { rules, type State } from './rules';
import type { Cue, Options, Throw } from './state';
import { createView } from './view';
import { drawFlightPortrait } from './view/dart';

export const game: Game<State, Throw, Cue, Options> = {
  meta,
  rules,
  ...tableView(match, createView),
  pictures: { flights: drawFlightPortrait },
};
