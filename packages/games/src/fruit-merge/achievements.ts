import type { Achievements } from '@playloft/engine/rules';
import { LARGEST } from './fruits';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'open-shop',
    name: t('Open for Business'),
    description: t('Serve every customer of a day.'),
    won: true,
  },
  {
    id: 'sweet-tooth',
    name: t('Sweet Tooth'),
    description: t('Ripen three fruits with honey in one day.'),
    cue: { kind: 'ripened' },
    times: 3,
  },
  {
    id: 'nutcracker',
    name: t('Nutcracker'),
    description: t('Crack six walnuts in one day.'),
    cue: { kind: 'cracked' },
    times: 6,
  },
  {
    id: 'avalanche',
    name: t('Fruit Avalanche'),
    description: t('Set off five merges with one drop.'),
    cue: { kind: 'merged', chain: { atLeast: 5 } },
  },
  {
    id: 'too-hot',
    name: t('Too Hot'),
    description: t('Clear four things with one pepper.'),
    cue: { kind: 'blast', cleared: { atLeast: 4 } },
  },
  {
    id: 'best-in-show',
    name: t('Best in Show'),
    description: t('Serve a watermelon.'),
    cue: { kind: 'served', size: LARGEST },
  },
];
