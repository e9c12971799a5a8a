import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import { HOME_MISSIONS, MISSIONS } from './missions';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'mission', name: t('Garden Patrol'), description: t('Finish a mission.'), won: true },
  {
    id: 'banker',
    name: t('Round the Hedge'),
    description: t('Knock out five foes with bank shots in a mission.'),
    cue: { kind: 'hit', isFoe: true, isOut: true, bounced: { atLeast: 1 } },
    times: 5,
  },
  {
    id: 'unscratched',
    name: t('Not a Scratch'),
    description: t('Finish mission 6 or a later one unhurt.'),
    won: true,
    leastLevel: 6,
    without: { kind: 'hit', isFoe: false },
  },
  {
    id: 'stag',
    name: t('Stag Party'),
    description: t('Finish mission 8 or a later one.'),
    won: true,
    leastLevel: 8,
  },
  {
    id: 'gardener',
    name: t('Head Gardener'),
    description: t('Finish mission 32 or a later one.'),
    won: true,
    leastLevel: HOME_MISSIONS,
  },
  {
    id: 'emperor',
    name: t('Lights Out'),
    description: t('Finish the last mission.'),
    won: true,
    leastLevel: MISSIONS,
  },
];
