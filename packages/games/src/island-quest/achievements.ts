import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';
import { HOME_ISLANDS, ISLANDS } from './voyage';

export const achievements: Achievements<Cue> = [
  {
    id: 'sickle',
    name: t('Something Sharp'),
    description: t('Win the sickle from the first temple.'),
    cue: { kind: 'tool' },
  },
  { id: 'light', name: t('Keeper of the Light'), description: t('Light a lighthouse.'), won: true },
  {
    id: 'chests',
    name: t('Beachcomber'),
    description: t('Open nine chests on one island.'),
    cue: { kind: 'opened' },
    times: 9,
  },
  {
    id: 'awake',
    name: t('Wide Awake'),
    description: t('Light the fourth island or a later one without fainting.'),
    won: true,
    leastLevel: 4,
    without: { kind: 'fainted' },
  },
  {
    id: 'last',
    name: t('All Eight Lights'),
    description: t('Light the eighth island or a later one.'),
    won: true,
    leastLevel: HOME_ISLANDS,
  },
  {
    id: 'kraken',
    name: t('The Edge of the Chart'),
    description: t('Light the last island.'),
    won: true,
    leastLevel: ISLANDS,
  },
];
