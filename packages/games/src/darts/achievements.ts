import type { Achievements } from '@playloft/engine/rules';
import { CHAMPION, FIRST_WIN } from '../kits/cups/entrants';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  FIRST_WIN,
  {
    id: 'ton-eighty',
    name: t('One Hundred and Eighty'),
    description: t('Throw three treble twenties in one visit of 501.'),
    cue: { kind: 'visit', seat: 0, game: '501', total: 180 },
  },
  {
    id: 'cricketer',
    name: t('Closing Time'),
    description: t('Win at cricket in the second cup or later.'),
    won: true,
    leastLevel: 6,
    options: { game: 'cricket' },
  },
  {
    id: 'big-finish',
    name: t('Big Finish'),
    description: t('Check out 100 or more in 501.'),
    cue: { kind: 'visit', seat: 0, game: '501', isWon: true, total: { atLeast: 100 } },
  },
  CHAMPION,
];
