import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'tucked-in',
    name: t('Tucked In'),
    description: t('Bring a hoglet to a nest.'),
    cue: { kind: 'nested' },
  },
  {
    id: 'full-house',
    name: t('Full House'),
    description: t('Bring five hoglets to a nest together.'),
    cue: { kind: 'nested', count: { atLeast: 5 } },
  },
  {
    id: 'whiskers',
    name: t('By a Whisker'),
    description: t('Have five close shaves in one run.'),
    cue: { kind: 'brushed' },
    times: 5,
  },
  {
    id: 'fell-walker',
    name: t('Fell Walker'),
    description: t('Reach the Frosty Fells.'),
    cue: { kind: 'entered', district: 3 },
  },
  {
    id: 'dawn',
    name: t('Another Dawn'),
    description: t('Come through the Midnight Mile.'),
    cue: { kind: 'entered', district: 5 },
  },
];
