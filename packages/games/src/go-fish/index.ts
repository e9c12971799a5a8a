import type { Seated } from '@playloft/engine/rules';
import { type Game, tableView } from '@playloft/engine/stage';
import { match } from './match';
import { meta } from './meta';
import { rules } from './rules';
import type { Cue, Move, Options, State } from './state';
import { createView } from './view';

export const game: Game<Seated<State>, Move, Cue, Options> = {
  meta,
  rules,
  thinker: () => new Worker(new URL('./thinker.ts', import.meta.url), { type: 'module' }),
  ...tableView(match, createView),
};
