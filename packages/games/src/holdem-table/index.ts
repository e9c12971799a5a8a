import type { Seated } from '@playloft/engine/rules';
import { type Game, tableView } from '@playloft/engine/stage';
import { meta } from './meta';
import { rules } from './rules';
import type { Cue, Move, Options, State } from './state';
import { tournament } from './tournament';
import { createView } from './view';

const table = tableView(tournament, createView);

export const game: Game<Seated<State>, Move, Cue, Options> = {
  meta,
  rules,
  thinker: () => new Worker(new URL('./thinker.ts', import.meta.url), { type: 'module' }),
  // It has no seats to offer online.
  createView: (stage) => table.createView(stage),
};
