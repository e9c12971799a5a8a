import type { Achievements } from '@playloft/engine/rules';
import { CHAMPION, FIRST_WIN } from '../kits/cups/entrants';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  FIRST_WIN,
  {
    id: 'snooker',
    name: t('Tucked Up'),
    description: t('Leave your rival snookered three times in a frame.'),
    cue: { kind: 'ruled', seat: 0, isSnooker: true },
    times: 3,
  },
  {
    id: 'twenty',
    name: t('In the Balls'),
    description: t('Make a break of 20.'),
    cue: { kind: 'ruled', seat: 0, run: { atLeast: 20 } },
  },
  {
    id: 'fifty',
    name: t('Half Century'),
    description: t('Make a break of 50.'),
    cue: { kind: 'ruled', seat: 0, run: { atLeast: 50 } },
  },
  CHAMPION,
];
