import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'first-sparkle', name: t('First Sparkle'), description: t('Win a level.'), won: true },
  {
    id: 'landslide',
    name: t('Landslide'),
    description: t('Set off a chain of five.'),
    cue: { kind: 'cleared', depth: { atLeast: 5 } },
  },
  {
    id: 'fireworks',
    name: t('Fireworks'),
    description: t('Set off three special gems at once.'),
    cue: { kind: 'cleared', blasts: { length: { atLeast: 3 } } },
  },
  {
    id: 'cave-in',
    name: t('Cave-In'),
    description: t('Clear thirty gems at once.'),
    cue: { kind: 'cleared', gems: { length: { atLeast: 30 } } },
  },
  {
    id: 'mother-lode',
    name: t('Mother Lode'),
    description: t('Win the last level.'),
    won: true,
    leastLevel: 24,
  },
];
