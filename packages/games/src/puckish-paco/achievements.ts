import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'ice-breaker',
    name: t('Ice Breaker'),
    description: t('Score a goal.'),
    cue: { kind: 'goal', scorer: 0 },
  },
  {
    id: 'shut-out',
    name: t('Shut-Out'),
    description: t('Win without letting in a goal.'),
    without: { kind: 'goal', scorer: 1 },
    won: true,
  },
  {
    id: 'pinball-wizard',
    name: t('Pinball Wizard'),
    description: t('Win a match in which the puck hits the bumpers forty times.'),
    cue: { kind: 'bumper' },
    times: 40,
    won: true,
  },
  {
    id: 'comeback-kid',
    name: t('Comeback Kid'),
    description: t('Let in four goals, and still win.'),
    cue: { kind: 'goal', scorer: 1 },
    times: 4,
    won: true,
  },
  {
    id: 'emperor-penguin',
    name: t('Emperor Penguin'),
    description: t('Win the last match against Raja.'),
    won: true,
    leastLevel: 20,
  },
];
