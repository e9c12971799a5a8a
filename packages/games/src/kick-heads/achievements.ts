import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'heads-up',
    name: t('Heads Up'),
    description: t('Score a goal.'),
    cue: { kind: 'goal', seat: 0 },
  },
  { id: 'silverware', name: t('Silverware'), description: t('Win a cup.'), won: true },
  {
    id: 'prize-collector',
    name: t('Prize Collector'),
    description: t('Send the ball through six prizes in one cup.'),
    cue: { kind: 'prize', seat: 0 },
    times: 6,
  },
  {
    id: 'goal-machine',
    name: t('Goal Machine'),
    description: t('Score fifteen goals in one cup.'),
    cue: { kind: 'goal', seat: 0 },
    times: 15,
  },
  {
    id: 'nail-biter',
    name: t('Nail-Biter'),
    description: t('Win a cup in which a match went to extra time.'),
    cue: { kind: 'extra-time' },
    won: true,
  },
  {
    id: 'big-head',
    name: t('Big Head'),
    description: t('Win the Gold Cup.'),
    won: true,
    options: { cup: 'gold' },
  },
];
