import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'fender-bender',
    name: t('Fender Bender'),
    description: t('Wreck three patrols in one chase.'),
    cue: { kind: 'wreck' },
    times: 3,
  },
  {
    id: 'pile-up',
    name: t('Pile-Up'),
    description: t('Build a chain of five wrecks.'),
    cue: { kind: 'wreck', points: { atLeast: 500 } },
  },
  {
    id: 'too-close',
    name: t('Too Close'),
    description: t('Have five close calls in one chase.'),
    cue: { kind: 'close-call' },
    times: 5,
  },
  {
    id: 'prickly-customer',
    name: t('Prickly Customer'),
    description: t('Flatten twenty plants in one chase.'),
    cue: { kind: 'cactus' },
    times: 20,
  },
  {
    id: 'most-wanted',
    name: t('Most Wanted'),
    description: t('Last until the heat is at its highest.'),
    cue: { kind: 'heat' },
    times: 4,
  },
];
