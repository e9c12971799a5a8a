import type { Seated } from '@playloft/engine/rules';
import { type Game, tableView } from '@playloft/engine/stage';
import { type Cue, match, type Move, type Options, type State } from './match';
import { meta } from './meta';
import { rules } from './rules';
import { createView } from './view';
import { drawGolfer } from './view/golfers';

export const game: Game<Seated<State>, Move, Cue, Options> = {
  meta,
  rules,
  pictures: { golfer: drawGolfer },
  thinker: () => new Worker(new URL('./thinker.ts', import.meta.url), { type: 'module' }),
  ...tableView(match, createView),
};
