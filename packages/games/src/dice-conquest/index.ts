import { type Game, tableView } from '@playloft/engine/stage';
import { match } from './match';
import { meta } from './meta';
import { rules, type State } from './rules';
import type { Cue, Options, Order } from './state';
import { createView } from './view';
import { drawBannerPortrait } from './view/crews';

export const game: Game<State, Order, Cue, Options> = {
  meta,
  rules,
  ...tableView(match, createView),
  pictures: { banner: drawBannerPortrait },
};
