import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './turns';

export const achievements: Achievements<Cue> = [
  {
    id: 'dealt-in',
    name: t('Dealt In'),
    description: t('Play five cards in one game.'),
    cue: { kind: 'played', seat: 0 },
    times: 5,
  },
  { id: 'out-first', name: t('Out First'), description: t('Win a game.'), won: true },
  {
    id: 'crazy-finish',
    name: t('Crazy Finish'),
    description: t('Win with an eight as your last card.'),
    cue: { kind: 'played', seat: 0, rank: 8, left: 0 },
    won: true,
  },
  {
    id: 'two-by-two',
    name: t('Two by Two'),
    description: t('Play three twos in one game.'),
    cue: { kind: 'played', seat: 0, rank: 2 },
    times: 3,
  },
  {
    id: 'dealt-a-winner',
    name: t('Dealt a Winner'),
    description: t('Win without once choosing to draw.'),
    without: { kind: 'drew', seat: 0 },
    won: true,
  },
  {
    id: 'top-of-the-table',
    name: t('Top of the Table'),
    description: t('Beat three hard rivals.'),
    won: true,
    options: { rivals: '3', skill: 'hard' },
  },
];
