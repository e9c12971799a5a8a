import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import { type Cue, FEATURES, TIERS } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'first',
    name: t('A Start'),
    description: t('Restore something.'),
    cue: { kind: 'restored' },
  },
  {
    id: 'cascade',
    name: t('One Thing Leads to Another'),
    description: t('Set off four merges with one move.'),
    cue: { kind: 'merged', cascade: { atLeast: 3 } },
  },
  {
    id: 'top',
    name: t('Pride of the Bench'),
    description: t('Make the last thing of a chain.'),
    cue: { kind: 'merged', tier: TIERS - 1 },
  },
  {
    id: 'half',
    name: t('Halfway Down the Path'),
    description: t('Restore four corners of the garden.'),
    cue: { kind: 'restored', count: FEATURES / 2 },
  },
  {
    id: 'all',
    name: t('Open to Visitors'),
    description: t('Restore the whole garden.'),
    cue: { kind: 'restored', count: FEATURES },
  },
];
