import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'open-for-business',
    name: t('Open for Business'),
    description: t('Serve all three customers in a day.'),
    won: true,
  },
  {
    id: 'golden-delicious',
    name: t('Golden Delicious'),
    description: t('Catch two golden apples in one day.'),
    cue: { kind: 'caught', drop: { kind: 'golden' } },
    times: 2,
  },
  {
    id: 'just-what-i-wanted',
    name: t('Just What I Wanted'),
    description: t('Win day 5 or later without catching a fruit that nobody ordered.'),
    without: { kind: 'caught', wanted: false },
    won: true,
    leastLevel: 5,
  },
  {
    id: 'not-a-nibble',
    name: t('Not a Nibble'),
    description: t('Win day 14 or later without losing a heart.'),
    without: { kind: 'hurt' },
    won: true,
    leastLevel: 14,
  },
  {
    id: 'midwinter-host',
    name: t('Midwinter Host'),
    description: t('Feed everyone at the midwinter feast.'),
    won: true,
    leastLevel: 20,
  },
  {
    id: 'queue-round-the-tree',
    name: t('Queue Round the Tree'),
    description: t('Serve twelve customers at the endless market.'),
    cue: { kind: 'served' },
    times: 12,
  },
];
