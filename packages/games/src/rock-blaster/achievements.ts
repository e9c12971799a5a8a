import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'first-pop',
    name: t('Pop!'),
    description: t('Pop a kernel with your flame.'),
    cue: { kind: 'popped' },
  },
  {
    id: 'rolling-boil',
    name: t('Full Bowl'),
    description: t('Pop a chain of ten kernels.'),
    cue: { kind: 'popped', chain: { atLeast: 10 } },
  },
  {
    id: 'flambe',
    name: t('Flambé'),
    description: t('Burn a saucer with your flame.'),
    cue: { kind: 'broke', sort: 'saucer', isTorched: true },
  },
  {
    id: 'teapot',
    name: t('Storm in a Teacup'),
    description: t('Break the Teapot.'),
    cue: { kind: 'broke', sort: 'mother' },
  },
  {
    id: 'spotless',
    name: t('Not a Scratch'),
    description: t('Clear sector 20, or a later one, unhurt.'),
    won: true,
    without: { kind: 'hurt' },
    leastLevel: 20,
  },
];
