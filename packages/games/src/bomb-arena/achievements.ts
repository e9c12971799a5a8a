import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'top-mole', name: t('Top Mole'), description: t('Win a match.'), won: true },
  {
    id: 'quarry',
    name: t('Quarry'),
    description: t('Break three rocks with one bomb.'),
    cue: { kind: 'blast', seat: 0, rocks: { length: { atLeast: 3 } } },
  },
  {
    id: 'bank-shot',
    name: t('Bank Shot'),
    description: t('Knock out a rival with a blast that a prism has bent.'),
    cue: { kind: 'out', by: 0, isBent: true },
  },
  {
    id: 'penalty',
    name: t('Penalty Taker'),
    description: t('Kick three bombs in one match.'),
    cue: { kind: 'kicked', seat: 0 },
    times: 3,
  },
  {
    id: 'hill-king',
    name: t('King Under the Hill'),
    description: t('Win the last level against hard rivals.'),
    won: true,
    leastLevel: 20,
    options: { rivals: 'hard' },
  },
];
