import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'posy',
    name: t('Say It with Flowers'),
    description: t('Make a bouquet.'),
    cue: { kind: 'bouquet' },
  },
  {
    id: 'florist',
    name: t('Florist'),
    description: t('Make eight bouquets in one climb.'),
    cue: { kind: 'bouquet' },
    times: 8,
  },
  {
    id: 'swatter',
    name: t('Buzz Off'),
    description: t('Bounce on three wasps in one climb.'),
    cue: { kind: 'stomped' },
    times: 3,
  },
  {
    id: 'windy-tops',
    name: t('Windswept'),
    description: t('Reach the Windy Tops.'),
    cue: { kind: 'reached', tier: 5 },
  },
  {
    id: 'giant',
    name: t('Fee Fi Fo Frog'),
    description: t('Score 4,000 in one climb.'),
    leastScore: 4000,
  },
];
