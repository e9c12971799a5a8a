import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'first-masterpiece',
    name: t('First Masterpiece'),
    description: t('Finish a picture.'),
    won: true,
  },
  {
    id: 'one-pot-at-a-time',
    name: t('One Pot at a Time'),
    description: t('Finish picture 4 or later without leaving a colour half done.'),
    without: { isFlitting: true },
    won: true,
    leastLevel: 4,
  },
  {
    id: 'flitting-butterfly',
    name: t('Flitting Butterfly'),
    description: t('Leave a colour half done twenty times in one picture.'),
    cue: { isFlitting: true },
    times: 20,
  },
  {
    id: 'patience-and-paint',
    name: t('Patience and Paint'),
    description: t('Paint 150 patches in one picture.'),
    cue: { patch: { atLeast: 0 } },
    times: 150,
  },
  {
    id: 'proud-as-a-peacock',
    name: t('Proud as a Peacock'),
    description: t('Finish the peacock.'),
    won: true,
    leastLevel: 12,
  },
];
