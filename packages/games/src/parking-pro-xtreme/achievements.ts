import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'licence-granted', name: t('Licence Granted'), description: t('Park the car.'), won: true },
  {
    id: 'cone-collector',
    name: t('Cone Collector'),
    description: t('Knock over three cones, and still park.'),
    cue: { kind: 'cone' },
    times: 3,
    won: true,
  },
  {
    id: 'white-gloves',
    name: t('White Gloves'),
    description: t('Park in lot 16 or later without a scratch.'),
    without: { damage: { atLeast: 1 } },
    won: true,
    leastLevel: 16,
  },
  {
    id: 'ice-cool',
    name: t('Ice Cool'),
    description: t('Park in lot 23 or later without a scratch.'),
    without: { damage: { atLeast: 1 } },
    won: true,
    leastLevel: 23,
  },
  {
    id: 'the-last-space',
    name: t('The Last Space'),
    description: t('Park in lot 30 or later.'),
    won: true,
    leastLevel: 30,
  },
  {
    id: 'long-way-round',
    name: t('The Long Way Round'),
    description: t('Park in lot 50 or later without a scratch.'),
    without: { damage: { atLeast: 1 } },
    won: true,
    leastLevel: 50,
  },
];
