import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'warming-up',
    name: t('Warming Up'),
    description: t('Make a 128 tile.'),
    cue: { largest: { atLeast: 128 } },
  },
  {
    id: 'chain-reaction',
    name: t('Chain Reaction'),
    description: t('Make five merges with one slide.'),
    cue: { merged: { length: { atLeast: 5 } } },
  },
  {
    id: 'tight-squeeze',
    name: t('Tight Squeeze'),
    description: t('Make 256 on the tight board.'),
    cue: { largest: { atLeast: 256 } },
    options: { board: '3' },
  },
  {
    id: 'the-namesake',
    name: t('The Namesake'),
    description: t('Make 2048 on the classic board.'),
    cue: { largest: { atLeast: 2048 } },
    options: { board: '4' },
  },
  {
    id: 'beyond-the-goal',
    name: t('Beyond the Goal'),
    description: t('Make 4096 on the classic board.'),
    cue: { largest: { atLeast: 4096 } },
    options: { board: '4' },
  },
];
