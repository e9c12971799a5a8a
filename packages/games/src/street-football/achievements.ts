import type { Achievements } from '@playloft/engine/rules';
import { CHAMPION, FIRST_WIN } from '../kits/cups/entrants';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  FIRST_WIN,
  {
    id: 'tackles',
    name: t('Ball Winner'),
    description: t('Win ten tackles in a match.'),
    cue: { kind: 'tackled', team: 0 },
    times: 10,
  },
  {
    id: 'bank',
    name: t('Off the Wall'),
    description: t('Score with a ball that came off a wall.'),
    cue: { kind: 'goal', team: 0, isOffWall: true },
  },
  {
    id: 'team-goal',
    name: t('All Five'),
    description: t('Score after five passes in a row.'),
    cue: { kind: 'goal', team: 0, passes: { atLeast: 5 } },
  },
  CHAMPION,
];
