import { type Game, tableView } from '@playloft/engine/stage';
import { drawAthletePortrait } from '../kits/cups/view/cast';
import { match } from './match';
import { meta } from './meta';
import { rules, type State } from './rules';
import type { Cue, Loose, Options } from './state';
import { createView } from './view';

export const game: Game<State, Loose, Cue, Options> = {
  meta,
  rules,
  ...tableView(match, createView),
  pictures: { athlete: drawAthletePortrait },
};
