import type { Seated } from '@playloft/engine/rules';
import { type Game, tableView } from '@playloft/engine/stage';
import { type Cue, match, type Move, type Options, type State } from './match';
import { meta } from './meta';
import { rules } from './rules';
import { createView } from './view';
import { drawBall } from './view/things';

export const game: Game<Seated<State>, Move, Cue, Options> = {
  meta,
  rules,
  pictures: { ball: drawBall },
  thinker: () => new Worker(new URL('./thinker.ts', import.meta.url), { type: 'module' }),
  ...tableView(match, createView),
};
