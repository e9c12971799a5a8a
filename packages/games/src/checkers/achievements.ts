import type { Achievements } from '@playloft/engine/rules';
import type { Cue } from './match';
import { t } from './messages';

const IN_A_GAME = { won: true, without: { kind: 'solved' } } as const;

export const achievements: Achievements<Cue> = [
  { id: 'king-me', name: t('King Me'), description: t('Win a game.'), ...IN_A_GAME },
  {
    id: 'hop-skip-and-jump',
    name: t('Hop, Skip and Jump'),
    description: t('Playing Red, capture three pieces in one move.'),
    cue: { piece: { atLeast: 1 }, victims: { length: { atLeast: 3 } } },
    options: { first: 'you' },
  },
  {
    id: 'no-crown-for-you',
    name: t('No Crown for You'),
    description: t('Playing Red, win without letting a white king move.'),
    without: { piece: -2 },
    won: true,
    options: { first: 'you' },
  },
  {
    id: 'after-you',
    name: t('After You'),
    description: t('Let the medium opponent start, and win.'),
    ...IN_A_GAME,
    options: { opponent: 'medium', first: 'rival' },
  },
  {
    id: 'tiger-by-the-tail',
    name: t('Tiger by the Tail'),
    description: t('Beat the hard opponent.'),
    ...IN_A_GAME,
    options: { opponent: 'hard' },
  },
];
