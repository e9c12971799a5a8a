import type { Achievements } from '@playloft/engine/rules';
import { MOON } from './commissions';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'high-rise',
    name: t('High Rise'),
    description: t('Build ten storeys.'),
    cue: { kind: 'laid', storey: 10 },
  },
  {
    id: 'sea-view',
    name: t('Room with a View'),
    description: t('Build three balconies on one tower.'),
    cue: { kind: 'laid', fit: 'balcony' },
    times: 3,
  },
  {
    id: 'plumb-line',
    name: t('Plumb Line'),
    description: t('Make ten perfect drops in a row.'),
    cue: { kind: 'laid', streak: 10 },
  },
  {
    id: 'cloud-nine',
    name: t('Head in the Clouds'),
    description: t('Build sixty storeys.'),
    cue: { kind: 'laid', storey: 60 },
  },
  {
    id: 'moon',
    name: t('Next Door to the Moon'),
    description: t('Build all the way to the moon.'),
    cue: { kind: 'laid', storey: MOON },
  },
];
