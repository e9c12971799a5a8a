import type { Seated } from '@playloft/engine/rules';
import { type Game, tableView } from '@playloft/engine/stage';
import { rivalPictures } from '../kits/board/view/plates';
import { type Cue, match, type Move, type Options, type State } from './match';
import { meta, RIVALS } from './meta';
import { rules } from './rules';
import { createView } from './view';

export const game: Game<Seated<State>, Move, Cue, Options> = {
  meta,
  rules,
  thinker: () => new Worker(new URL('./thinker.ts', import.meta.url), { type: 'module' }),
  pictures: { opponent: rivalPictures(RIVALS) },
  ...tableView(match, createView),
};
