import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'green-tail', name: t('Green Tail'), description: t('Finish a garden.'), won: true },
  {
    id: 'big-hugs',
    name: t('Big Hugs'),
    description: t('Make four buds bloom in one run.'),
    cue: { kind: 'bloomed' },
    times: 4,
  },
  {
    id: 'peckish',
    name: t('Peckish'),
    description: t('Eat six berries in quick succession.'),
    cue: { kind: 'ate', streak: { atLeast: 6 } },
  },
  {
    id: 'sure-scaled',
    name: t('Sure-Scaled'),
    description: t('Finish the tenth garden, or a later one, without a bump.'),
    won: true,
    leastLevel: 10,
    without: { kind: 'bumped' },
  },
  {
    id: 'garden-hose',
    name: t('Garden Hose'),
    description: t('Grow to a length of 45.'),
    cue: { kind: 'ate', length: { atLeast: 45 } },
  },
];
