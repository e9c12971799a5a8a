import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'on-a-roll', name: t('On a Roll'), description: t('Bring the marble home.'), won: true },
  {
    id: 'star-route',
    name: t('Star Route'),
    description: t('Collect all three stars in a level.'),
    cue: { kind: 'star' },
    times: 3,
  },
  {
    id: 'underground',
    name: t('Underground'),
    description: t('Roll through a tunnel.'),
    cue: { kind: 'tunnel' },
  },
  {
    id: 'shortcut',
    name: t('Shortcut'),
    description: t('Bring the marble home in fewer moves than the level has shuffles.'),
    cue: { kind: 'home', movesSaved: { atLeast: 1 } },
  },
  {
    id: 'master-mechanic',
    name: t('Master Mechanic'),
    description: t('Collect all three stars in the last level.'),
    cue: { kind: 'star' },
    times: 3,
    leastLevel: 32,
  },
];
