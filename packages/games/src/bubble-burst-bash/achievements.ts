import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'clear-skies', name: t('Clear Skies'), description: t('Clear a level.'), won: true },
  {
    id: 'chasing-rainbows',
    name: t('Chasing Rainbows'),
    description: t('Earn two rainbows in one level.'),
    cue: { kind: 'rainbow' },
    times: 2,
  },
  {
    id: 'look-out-below',
    name: t('Look Out Below'),
    description: t('Drop twelve bubbles with one shot.'),
    cue: { kind: 'landed', outcome: { fallen: { length: { atLeast: 12 } } } },
  },
  {
    id: 'raise-the-roof',
    name: t('Raise the Roof'),
    description: t('Win level 10 or later before the roof has dropped once.'),
    without: { kind: 'roof' },
    won: true,
    leastLevel: 10,
  },
  {
    id: 'life-of-the-party',
    name: t('Life of the Party'),
    description: t('Win the big bash.'),
    won: true,
    leastLevel: 24,
  },
];
