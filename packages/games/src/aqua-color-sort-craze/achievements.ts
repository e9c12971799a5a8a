import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'clear-water',
    name: t('Clear Water'),
    description: t('Sort every colour into its own tube.'),
    won: true,
  },
  {
    id: 'big-splash',
    name: t('Big Splash'),
    description: t('Pour three measures at once.'),
    cue: { measures: { atLeast: 3 } },
  },
  {
    id: 'not-a-drop-wasted',
    name: t('Not a Drop Wasted'),
    description: t('Finish level 8 or later in par or fewer pours.'),
    without: { overPar: true },
    won: true,
    leastLevel: 8,
  },
  {
    id: 'tidal-wave',
    name: t('Tidal Wave'),
    description: t('Pour four measures at once on level 10 or later.'),
    cue: { measures: { atLeast: 4 } },
    leastLevel: 10,
  },
  {
    id: 'seven-seas',
    name: t('Seven Seas'),
    description: t('Sort the whole ocean.'),
    won: true,
    leastLevel: 24,
  },
];
