import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'cast-off', name: t('Cast Off'), description: t('Finish a level.'), won: true },
  {
    id: 'button-jar',
    name: t('Button Jar'),
    description: t('Gather eight snacks with one loop.'),
    cue: { kind: 'looped', snacks: { length: { atLeast: 8 } } },
  },
  {
    id: 'frogged',
    name: t('Back to the Ball'),
    description: t('Unravel six rivals in one level.'),
    cue: { kind: 'unravelled', isHers: true },
    times: 6,
  },
  {
    id: 'noose',
    name: t('Slip Knot'),
    description: t('Catch a rival inside a loop.'),
    cue: { kind: 'looped', worms: { atLeast: 1 } },
  },
  {
    id: 'flawless',
    name: t('Not a Dropped Stitch'),
    description: t('Finish level 15 or later without losing a heart.'),
    won: true,
    leastLevel: 15,
    without: { kind: 'hurt' },
  },
];
