import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'weeded', name: t('Weeded'), description: t('Rout every slug of a fort.'), won: true },
  {
    id: 'hat-trick',
    name: t('Three at a Blow'),
    description: t('Rout three slugs with one bug.'),
    cue: { kind: 'routed', streak: { atLeast: 3 } },
  },
  {
    id: 'stonemason',
    name: t('Stonemason'),
    description: t('Break four stones in one siege.'),
    cue: { kind: 'broke', material: 'stone' },
    times: 4,
  },
  {
    id: 'heave-ho',
    name: t('Heave Ho'),
    description: t('Rout two slugs with one pull of the thread.'),
    cue: { kind: 'routed', by: 'spider', streak: { atLeast: 2 } },
  },
  {
    id: 'garden-freed',
    name: t('The Garden Is Ours'),
    description: t('Take Castle Cabbage.'),
    won: true,
    leastLevel: 30,
  },
];
