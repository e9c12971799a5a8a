import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'first-stitch', name: t('First Stitch'), description: t('Finish a puzzle.'), won: true },
  {
    id: 'long-yarn',
    name: t('Long Yarn'),
    description: t('Join two buttons with a thread of fifteen patches or more.'),
    cue: { joined: true, length: { atLeast: 15 } },
  },
  {
    id: 'seamless',
    name: t('Seamless'),
    description: t('Finish level 10 or later drawing each thread just once.'),
    without: { isRework: true },
    won: true,
    leastLevel: 10,
  },
  {
    id: 'master-tailor',
    name: t('Master Tailor'),
    description: t('Finish level 25 or later drawing each thread just once.'),
    without: { isRework: true },
    won: true,
    leastLevel: 25,
  },
  {
    id: 'the-whole-quilt',
    name: t('The Whole Quilt'),
    description: t('Finish the last puzzle.'),
    won: true,
    leastLevel: 30,
  },
];
