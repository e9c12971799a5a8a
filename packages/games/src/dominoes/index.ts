import type { Seated } from '@playloft/engine/rules';
import { type Game, tableView } from '@playloft/engine/stage';
import { rivalPictures } from '../kits/board/view/plates';
import { match, type Options, type Seen } from './match';
import type { Cue, Move } from './round';
import { meta, RIVALS } from './meta';
import { rules } from './rules';
import { createView } from './view';

export const game: Game<Seated<Seen>, Move, Cue, Options> = {
  meta,
  rules,
  thinker: () => new Worker(new URL('./thinker.ts', import.meta.url), { type: 'module' }),
  pictures: { opponent: rivalPictures(RIVALS) },
  ...tableView(match, createView),
};
