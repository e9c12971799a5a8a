import { edits, scripted } from '../kits/playroom/album';
import type { Edit } from './rules';

export const bot = scripted<Edit>(() => [
  { do: 'add' },
  ...edits<Edit>([
    ...[1, 3, 4, 5, 4, 0, 3, 2].flatMap((note, step) => (note ? [{ player: 0, step, note }] : [])),
    ...[1, 2, 3, 4].map((player): Edit => ({ player, do: 'invent' })),
    { change: 'mood' },
  ]),
]);
