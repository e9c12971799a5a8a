import type { Achievements } from '@playloft/engine/rules';
import { HOME_LEVELS, LEVELS } from './farms';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'rosette', name: t('First Rosette'), description: t('Win a duel.'), won: true },
  {
    id: 'pumpkin',
    name: t('Prize Pumpkin'),
    description: t('Land a pumpkin squarely on your rival.'),
    cue: { kind: 'hurt', seat: 1, by: 0, crop: 'pumpkin', damage: { atLeast: 31 } },
  },
  {
    id: 'turnips',
    name: t('Plain Cooking'),
    description: t('Hit with six turnips in one duel.'),
    cue: { kind: 'hurt', seat: 1, by: 0, crop: 'turnip' },
    times: 6,
  },
  {
    id: 'gale',
    name: t('Weather Eye'),
    description: t('Win duel 16 or a later one.'),
    won: true,
    leastLevel: 16,
  },
  {
    id: 'show',
    name: t('Best in Show'),
    description: t('Win duel 32 or a later one.'),
    won: true,
    leastLevel: HOME_LEVELS,
  },
  {
    id: 'moon',
    name: t('Over the Moon'),
    description: t('Win the last duel.'),
    won: true,
    leastLevel: LEVELS,
  },
];
