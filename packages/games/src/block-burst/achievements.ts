import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'first-bursts',
    name: t('First Bursts'),
    description: t('Burst lines on five moves of one game.'),
    cue: { kind: 'placed', burst: { lines: { length: { atLeast: 1 } } } },
    times: 5,
  },
  {
    id: 'triple-decker',
    name: t('Triple Decker'),
    description: t('Burst three lines with one shape.'),
    cue: { kind: 'placed', burst: { lines: { length: { atLeast: 3 } } } },
  },
  {
    id: 'icebreaker',
    name: t('Icebreaker'),
    description: t('Crack ice on ten moves of one game.'),
    cue: { kind: 'placed', burst: { cracked: { length: { atLeast: 1 } } } },
    times: 10,
  },
  {
    id: 'spotless',
    name: t('Spotless'),
    description: t('Empty the whole board.'),
    cue: { kind: 'placed', emptied: true },
  },
  {
    id: 'deep-freeze',
    name: t('Deep Freeze'),
    description: t('Reach stage 7.'),
    cue: { kind: 'stage', index: { atLeast: 6 } },
  },
];
