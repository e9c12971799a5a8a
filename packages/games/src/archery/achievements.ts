import type { Achievements } from '@playloft/engine/rules';
import { CHAMPION, FIRST_WIN } from '../kits/cups/entrants';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  FIRST_WIN,
  {
    id: 'thirty',
    name: t('All Gold'),
    description: t('Shoot three tens in one set.'),
    cue: { kind: 'set', own: 30 },
  },
  {
    id: 'gale',
    name: t('Into the Gale'),
    description: t('Shoot a ten in a wind of 5 or more.'),
    cue: { kind: 'hit', seat: 0, points: 10, wind: { atLeast: 5 } },
  },
  {
    id: 'runner',
    name: t('On the Move'),
    description: t('Shoot three tens at a moving target in a match.'),
    cue: { kind: 'hit', seat: 0, points: 10, isMoving: true },
    times: 3,
  },
  CHAMPION,
];
