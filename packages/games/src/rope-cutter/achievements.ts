import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'served',
    name: t('Dinner Is Served'),
    description: t('Feed the diner a dumpling.'),
    won: true,
  },
  {
    id: 'light-as-air',
    name: t('Light as Air'),
    description: t('Take all three stars at the eighth stall, or a later one.'),
    cue: { kind: 'eaten', stars: 3 },
    leastLevel: 8,
  },
  {
    id: 'knot-tier',
    name: t('Good with Knots'),
    description: t('Tie two ropes on the way to one meal.'),
    cue: { kind: 'tied' },
    times: 2,
    won: true,
  },
  {
    id: 'feast',
    name: t('A Feast'),
    description: t('Take all three stars at the Grand Feast, or at a banquet.'),
    cue: { kind: 'eaten', stars: 3 },
    leastLevel: 24,
  },
];
