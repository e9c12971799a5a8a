import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'all-clear', name: t('All Clear'), description: t('Clear a field.'), won: true },
  {
    id: 'wide-open',
    name: t('Wide Open'),
    description: t('Open a hundred squares with one dig.'),
    cue: { kind: 'dug', opened: { length: { atLeast: 100 } } },
  },
  {
    id: 'no-flags-needed',
    name: t('No Flags Needed'),
    description: t('Clear the medium field without planting a flag.'),
    without: { kind: 'flagged' },
    won: true,
    options: { field: 'medium' },
  },
  {
    id: 'quick-spade',
    name: t('Quick Spade'),
    description: t('Clear the small field within thirty seconds.'),
    without: { kind: 'dug', seconds: { atLeast: 31 } },
    won: true,
    options: { field: 'small' },
  },
  {
    id: 'bomb-squad',
    name: t('Bomb Squad'),
    description: t('Clear the large field.'),
    won: true,
    options: { field: 'large' },
  },
];
