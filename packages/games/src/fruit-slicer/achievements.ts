import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'diced',
    name: t('Finely Diced'),
    description: t('Cut ten halves again in one run.'),
    cue: { kind: 'cut', cuts: 2 },
    times: 10,
  },
  {
    id: 'salad',
    name: t('Fruit Salad'),
    description: t('Make a combo of five.'),
    cue: { kind: 'combo', count: { atLeast: 5 } },
  },
  {
    id: 'stargazer',
    name: t('Stargazer'),
    description: t('Cut two star fruit in one run.'),
    cue: { kind: 'cut', fruit: 'star', cuts: 1 },
    times: 2,
  },
  {
    id: 'giant-killer',
    name: t('Giant Killer'),
    description: t('Open a giant melon.'),
    cue: { kind: 'cut', fruit: 'giant' },
  },
  {
    id: 'last-lantern',
    name: t('The Last Lantern'),
    description: t('Score 12,000 at the festival.'),
    leastScore: 12_000,
    options: { mode: 'festival' },
  },
];
