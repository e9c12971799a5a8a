import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'open-road',
    name: t('Open Road'),
    description: t('Reach a checkpoint.'),
    cue: { kind: 'checkpoint' },
  },
  {
    id: 'paint-swapper',
    name: t('Paint Swapper'),
    description: t('Make five close passes in a row.'),
    cue: { kind: 'close', points: { atLeast: 100 } },
  },
  {
    id: 'full-throttle',
    name: t('Full Throttle'),
    description: t('Boost ten times in one ride.'),
    cue: { kind: 'boost' },
    times: 10,
  },
  {
    id: 'lane-splitter',
    name: t('Lane Splitter'),
    description: t('Make fifty close passes in one ride.'),
    cue: { kind: 'close' },
    times: 50,
  },
  {
    id: 'coast-to-coast',
    name: t('Coast to Coast'),
    description: t('Reach six checkpoints in one ride.'),
    cue: { kind: 'checkpoint' },
    times: 6,
  },
];
