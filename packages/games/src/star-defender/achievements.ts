import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'wings-earned', name: t('Wings Earned'), description: t('Complete a mission.'), won: true },
  {
    id: 'formation-breaker',
    name: t('Formation Breaker'),
    description: t('Destroy five whole formations in one mission.'),
    cue: { kind: 'destroyed', wholeWave: true },
    times: 5,
  },
  {
    id: 'untouched',
    name: t('Untouched'),
    description: t('Complete mission 5 or later without being hit.'),
    without: { kind: 'struck' },
    won: true,
    leastLevel: 5,
  },
  {
    id: 'who-needs-novas',
    name: t('Who Needs Novas?'),
    description: t('Complete mission 15 or later without a nova.'),
    without: { kind: 'nova' },
    won: true,
    leastLevel: 15,
  },
  {
    id: 'regicide',
    name: t('Regicide'),
    description: t('Defeat the Queen.'),
    won: true,
    leastLevel: 20,
  },
];
