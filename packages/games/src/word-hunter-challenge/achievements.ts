import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'on-the-trail', name: t('On the Trail'), description: t('Win a hunt.'), won: true },
  {
    id: 'full-bag',
    name: t('Full Bag'),
    description: t('Find twenty words in one hunt.'),
    cue: { kind: 'found' },
    times: 20,
  },
  {
    id: 'big-game',
    name: t('Big Game'),
    description: t('Find a word of seven letters or more.'),
    cue: { kind: 'found', find: { path: { length: { atLeast: 7 } } } },
  },
  {
    id: 'time-thief',
    name: t('Time Thief'),
    description: t('Use two clock tiles in one word.'),
    cue: { kind: 'found', clocks: { length: { atLeast: 2 } } },
  },
  {
    id: 'master-of-the-hunt',
    name: t('Master of the Hunt'),
    description: t('Win the Great Hunt.'),
    won: true,
    leastLevel: 24,
  },
];
