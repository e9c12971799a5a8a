import type { Achievements } from '@playloft/engine/rules';
import type { Cue } from './match';
import { t } from './messages';

export const achievements: Achievements<Cue> = [
  {
    id: 'back-of-the-net',
    name: t('Back of the Net'),
    description: t('Score a goal.'),
    cue: { kind: 'goal', seat: 0, counts: true },
  },
  {
    id: 'hat-trick',
    name: t('Hat-Trick'),
    description: t('Score three goals in a match.'),
    cue: { kind: 'goal', seat: 0, counts: true },
    times: 3,
  },
  {
    id: 'nice-try',
    name: t('Nice Try'),
    description: t('Put the ball in the net straight from the kick-off.'),
    cue: { kind: 'goal', seat: 0, counts: false },
  },
  {
    id: 'all-out-attack',
    name: t('All-Out Attack'),
    description: t('Keep a clean sheet and win, in the 1-1-3 formation.'),
    without: { kind: 'goal', seat: 1, counts: true },
    won: true,
    options: { formation: '1-1-3' },
  },
  {
    id: 'living-legend',
    name: t('Living Legend'),
    description: t('Win against the hard opponent.'),
    won: true,
    options: { opponent: 'hard' },
  },
  {
    id: 'cup-winners',
    name: t('Cup Winners'),
    description: t('Win the Village Cup’s final, or a later match.'),
    won: true,
    leastLevel: 5,
  },
];
