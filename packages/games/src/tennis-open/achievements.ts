import type { Achievements } from '@playloft/engine/rules';
import { CHAMPION, FIRST_WIN } from '../kits/cups/entrants';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  FIRST_WIN,
  {
    id: 'rally',
    name: t('Long Legs'),
    description: t('Win a rally of 15 strokes.'),
    cue: { kind: 'point', seat: 0, strokes: { atLeast: 15 } },
  },
  {
    id: 'aces',
    name: t('Untouchable'),
    description: t('Serve three aces in a match.'),
    cue: { kind: 'point', seat: 0, verdict: 'ace' },
    times: 3,
  },
  {
    id: 'lob',
    name: t('Over the Top'),
    description: t('Hit a winner with a lob.'),
    cue: { kind: 'point', seat: 0, verdict: 'winner', stroke: 'lob' },
  },
  CHAMPION,
];
