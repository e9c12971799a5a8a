import type { Achievements } from '@playloft/engine/rules';
import type { Cue } from './match';
import { t } from './messages';

export const achievements: Achievements<Cue> = [
  { id: 'connected', name: t('Connected'), description: t('Win a game.'), won: true },
  {
    id: 'quick-drop',
    name: t('Quick Drop'),
    description: t('Win with no more than seven of your discs.'),
    without: { discs: { atLeast: 15 } },
    won: true,
  },
  {
    id: 'down-to-the-wire',
    name: t('Down to the Wire'),
    description: t('Win with six holes or fewer left.'),
    cue: { discs: { atLeast: 36 } },
    won: true,
  },
  {
    id: 'second-thoughts',
    name: t('Second Thoughts'),
    description: t('Let the medium opponent start, and win.'),
    won: true,
    options: { opponent: 'medium', first: 'rival' },
  },
  {
    id: 'four-sighted',
    name: t('Four-Sighted'),
    description: t('Beat the hard opponent.'),
    won: true,
    options: { opponent: 'hard' },
  },
];
