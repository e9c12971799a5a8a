import type { Bot } from '@playloft/engine/rules';
import { type Album, type AlbumMove, edits, scripted } from '../kits/playroom/album';
import type { Doll, Edit } from './rules';
import type { Rail } from './wardrobe';

const wear = (rail: Rail, item: number, dye: number): Edit => ({
  rail,
  item,
  dye,
  pattern: 'plain',
});

export const bot: Bot<Album<Doll>, AlbumMove<Edit>> = scripted<Edit>(() => [
  ...edits([
    wear('hair', 4, 9),
    wear('top', 3, 3),
    wear('hat', 1, 11),
    wear('back', 2, 2),
    wear('held', 1, 1),
    wear('shoes', 4, 5),
    wear('face', 12, 11),
  ]),
  { do: 'add' },
  ...edits<Edit>([
    { build: 1, skin: 3, scene: 3 },
    { rail: 'top', item: 4, dye: 2, pattern: 'stripes' },
    wear('hat', 4, 8),
    wear('bottom', 8, 10),
    wear('shoes', 8, 9),
    wear('face', 5, 8),
  ]),
]);
