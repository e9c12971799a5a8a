import type { Achievements } from '@playloft/engine/rules';
import { CHAMPION, FIRST_WIN } from '../kits/cups/entrants';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  FIRST_WIN,
  {
    id: 'fours',
    name: t('Along the Carpet'),
    description: t('Hit four fours in an innings.'),
    cue: { kind: 'ball', isOwn: true, runs: 4 },
    times: 4,
  },
  {
    id: 'stumps',
    name: t('Timber!'),
    description: t('Bowl a batter out.'),
    cue: { kind: 'ball', isOwn: false, dismissal: 'bowled' },
  },
  {
    id: 'sixes',
    name: t('Six Sixes'),
    description: t('Hit six sixes in an innings.'),
    cue: { kind: 'ball', isOwn: true, runs: 6 },
    times: 6,
  },
  CHAMPION,
];
