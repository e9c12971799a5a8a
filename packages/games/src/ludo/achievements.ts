import type { Achievements } from '@playloft/engine/rules';
import type { Cue } from './match';
import { t } from './messages';

export const achievements: Achievements<Cue> = [
  {
    id: 'home-sweet-home',
    name: t('Home Sweet Home'),
    description: t('Bring a token home.'),
    cue: { kind: 'home', seat: 0 },
  },
  {
    id: 'first-past-the-post',
    name: t('First Past the Post'),
    description: t('Win a game.'),
    won: true,
  },
  {
    id: 'back-you-go',
    name: t('Back You Go'),
    description: t('Catch five tokens in one game.'),
    cue: { kind: 'caught', seat: 0 },
    times: 5,
  },
  {
    id: 'too-lucky',
    name: t('Too Lucky'),
    description: t('Roll three sixes in a row.'),
    cue: { kind: 'three-sixes', seat: 0 },
  },
  {
    id: 'untouchable',
    name: t('Untouchable'),
    description: t('Win a classic game without being caught.'),
    without: { kind: 'caught', victim: { seat: 0 } },
    won: true,
    options: { length: 'classic' },
  },
  {
    id: 'king-of-the-board',
    name: t('King of the Board'),
    description: t('Win a classic game against three hard rivals.'),
    won: true,
    options: { length: 'classic', strength: 'hard', green: 'computer', blue: 'computer' },
  },
];
