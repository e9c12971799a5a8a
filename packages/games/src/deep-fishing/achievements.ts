import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'first-page',
    name: t('A Page for the Album'),
    description: t('Land both wanted fish of a ground.'),
    won: true,
  },
  {
    id: 'slippery',
    name: t('Slippery'),
    description: t('Slip close by six fish in one trip.'),
    cue: { kind: 'grazed' },
    times: 6,
  },
  {
    id: 'full-creel',
    name: t('What a Haul'),
    description: t('Land eight things with one cast.'),
    cue: { kind: 'landed', count: { atLeast: 8 } },
  },
  {
    id: 'blue-water',
    name: t('Sea Legs'),
    description: t('Finish Blue Water, or a later ground.'),
    won: true,
    leastLevel: 13,
  },
  {
    id: 'abyss',
    name: t('The One That Didn’t Get Away'),
    description: t('Land the anglerfish and the coelacanth.'),
    won: true,
    leastLevel: 20,
  },
];
