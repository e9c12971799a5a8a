import type { Achievements } from '@playloft/engine/rules';
import { DAYS_A_SEASON, TOP_RANK, WORKS } from './almanac';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'order',
    name: t('Good Neighbour'),
    description: t('Fill an order.'),
    cue: { kind: 'filled' },
  },
  {
    id: 'bumper',
    name: t('Bumper Crop'),
    description: t('Harvest three from one plot.'),
    cue: { kind: 'harvested', count: 3 },
  },
  {
    id: 'year',
    name: t('All Four Seasons'),
    description: t('Farm for a whole year.'),
    cue: { kind: 'woke', day: 4 * DAYS_A_SEASON },
  },
  {
    id: 'pie',
    name: t('Pie on the Sill'),
    description: t('Bake a pumpkin pie.'),
    cue: { kind: 'collected', work: WORKS.indexOf('pie') },
  },
  {
    id: 'top',
    name: t('Pride of the Valley'),
    description: t('Reach the last rank.'),
    cue: { kind: 'ranked', rank: TOP_RANK },
  },
];
