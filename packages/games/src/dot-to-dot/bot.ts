import { range } from '@playloft/engine/rules';
import { type AlbumMove, edits, scripted } from '../kits/playroom/album';
import { dotCountOf } from './pictures';
import type { Edit } from './rules';

const joining = (picture: number): AlbumMove<Edit>[] => [
  { open: picture },
  ...edits(range(dotCountOf(picture)).map((dot): Edit => ({ dot, counting: 'ones' }))),
];

export const bot = scripted<Edit>(() => [0, 27, 19].flatMap(joining));
