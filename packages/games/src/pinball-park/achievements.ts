import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'gates-open',
    name: t('Roll Up, Roll Up'),
    description: t('Open a ride.'),
    cue: { kind: 'opened' },
  },
  {
    id: 'multiball',
    name: t('Three at Once'),
    description: t('Start a multiball.'),
    cue: { kind: 'multiball' },
  },
  {
    id: 'full-train',
    name: t('Full Train'),
    description: t('Take 24 visitors up a ramp at once.'),
    cue: { kind: 'ride', visitors: { atLeast: 24 } },
  },
  {
    id: 'whole-park',
    name: t('The Whole Park'),
    description: t('Open all six rides in one evening.'),
    cue: { kind: 'opened', rides: { atLeast: 6 } },
  },
  {
    id: 'closing-time',
    name: t('Last to Leave'),
    description: t('Keep a ball alive until the Ghost Train closes.'),
    won: true,
    options: { table: 'ghost' },
  },
];
