import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'first-twist', name: t('First Twist'), description: t('Solve a cube.'), won: true },
  {
    id: 'retraced-steps',
    name: t('Retraced Steps'),
    description: t('Solve level 10 or later in par.'),
    without: { overPar: true },
    won: true,
    leastLevel: 10,
  },
  {
    id: 'never-give-up',
    name: t('Never Give Up'),
    description: t('Solve a cube after fifty turns or more.'),
    cue: { turns: { atLeast: 50 } },
    won: true,
  },
  {
    id: 'pocket-genius',
    name: t('Pocket Genius'),
    description: t('Solve a fully scrambled 2×2, or a later level.'),
    won: true,
    leastLevel: 17,
  },
  {
    id: 'cubist',
    name: t('Cubist'),
    description: t('Solve a fully scrambled 3×3.'),
    won: true,
    leastLevel: 20,
  },
];
