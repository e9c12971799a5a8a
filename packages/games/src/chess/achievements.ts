import type { Achievements } from '@playloft/engine/rules';
import type { Cue } from './match';
import { t } from './messages';
import { KNIGHT, PAWN } from './position';

const IN_A_GAME = { won: true, without: { kind: 'solved' } } as const;

export const achievements: Achievements<Cue> = [
  { id: 'checkmate', name: t('Checkmate'), description: t('Win a game.'), ...IN_A_GAME },
  {
    id: 'miniature',
    name: t('Miniature'),
    description: t('Give checkmate within twenty moves.'),
    cue: { kind: 'moved', mates: true, number: { atMost: 20 } },
    ...IN_A_GAME,
  },
  {
    id: 'dark-horse',
    name: t('Dark Horse'),
    description: t('Give checkmate by moving a knight.'),
    cue: { kind: 'moved', mates: true, piece: KNIGHT },
    ...IN_A_GAME,
  },
  {
    id: 'humble-hero',
    name: t('Humble Hero'),
    description: t('Give checkmate by moving a pawn.'),
    cue: { kind: 'moved', mates: true, piece: PAWN },
    ...IN_A_GAME,
  },
  {
    id: 'club-champion',
    name: t('Club Champion'),
    description: t('Beat the club player with the black pieces.'),
    ...IN_A_GAME,
    options: { opponent: 'club', color: 'black' },
  },
  {
    id: 'grandmaster',
    name: t('Grandmaster'),
    description: t('Beat the master.'),
    ...IN_A_GAME,
    options: { opponent: 'master' },
  },
];
