import { edits, scripted } from '../kits/playroom/album';
import type { Edit } from './rules';

export const bot = scripted<Edit>(() => [
  ...edits<Edit>([{ feed: 'biscuit' }, { feed: 'biscuit' }]),
  { open: 1 },
  ...edits<Edit>([{ room: 'bath' }, ...[0, 2, 3, 5].map((scrub) => ({ scrub }))]),
  { open: 2 },
  ...edits<Edit>([
    { feed: 'pepper' },
    { feed: 'pepper' },
    { room: 'wardrobe' },
    { wear: 'cap' },
    { wear: 'scarf' },
    { room: 'garden' },
    { do: 'romp' },
  ]),
]);
