import type { Achievements } from '@playloft/engine/rules';
import { CHAMPION, FIRST_WIN } from '../kits/cups/entrants';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  FIRST_WIN,
  {
    id: 'rally',
    name: t('Back and Forth'),
    description: t('Win a rally of 14 strokes.'),
    cue: { kind: 'point', seat: 0, strokes: { atLeast: 14 } },
  },
  {
    id: 'smashes',
    name: t('Put Away'),
    description: t('Smash three high balls in a game.'),
    cue: { kind: 'struck', seat: 0, isSmash: true },
    times: 3,
  },
  {
    id: 'banana',
    name: t('Round the Corner'),
    description: t('Hit three winners with side spin in a game.'),
    cue: { kind: 'point', seat: 0, verdict: 'winner', isBent: true },
    times: 3,
  },
  CHAMPION,
];
