import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'smallholder', name: t('Smallholder'), description: t('Win a farm.'), won: true },
  {
    id: 'big-circle',
    name: t('Seen from Space'),
    description: t('Claim 70 plots with one loop.'),
    cue: { kind: 'claimed', seat: 0, cells: { atLeast: 70 } },
  },
  {
    id: 'scrumper',
    name: t('Scrumper'),
    description: t('Take 20 ripe crops from rivals with one loop.'),
    cue: { kind: 'claimed', seat: 0, ripeStolen: { atLeast: 20 } },
  },
  {
    id: 'seed-merchant',
    name: t('Seed Merchant'),
    description: t('Burst three sacks of seed on one farm.'),
    cue: { kind: 'scattered', seat: 0 },
    times: 3,
  },
  {
    id: 'get-off',
    name: t('Get Off My Land'),
    description: t('Cut five furrows on one farm.'),
    cue: { kind: 'stalled', by: 0 },
    times: 5,
  },
  {
    id: 'rosette',
    name: t('Best in County'),
    description: t('Win the County Show against hard rivals.'),
    won: true,
    leastLevel: 20,
    options: { rivals: 'hard' },
  },
];
