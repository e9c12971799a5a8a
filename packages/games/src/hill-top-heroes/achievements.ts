import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'sunday-driver', name: t('Sunday Driver'), description: t('Reach the flag.'), won: true },
  {
    id: 'head-over-wheels',
    name: t('Head over Wheels'),
    description: t('Land a flip.'),
    cue: { kind: 'stunt', flips: { atLeast: 1 } },
  },
  {
    id: 'frequent-flyer',
    name: t('Frequent Flyer'),
    description: t('Land five stunts on one track.'),
    cue: { kind: 'stunt' },
    times: 5,
  },
  {
    id: 'double-dizzy',
    name: t('Double Dizzy'),
    description: t('Land a double flip.'),
    cue: { kind: 'stunt', flips: { atLeast: 2 } },
  },
  {
    id: 'escape-velocity',
    name: t('Escape Velocity'),
    description: t('Finish track 21 or later.'),
    won: true,
    leastLevel: 21,
  },
  {
    id: 'out-of-the-fire',
    name: t('Out of the Fire'),
    description: t('Finish the last track.'),
    won: true,
    leastLevel: 33,
  },
];
