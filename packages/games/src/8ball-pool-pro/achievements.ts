import type { Achievements } from '@playloft/engine/rules';
import type { Cue } from './match';
import { t } from './messages';

export const achievements: Achievements<Cue> = [
  {
    id: 'chalk-it-up',
    name: t('Chalk It Up'),
    description: t('Pot a ball of your own.'),
    cue: { kind: 'ruled', seat: 0, run: { atLeast: 1 } },
  },
  { id: 'eight-down', name: t('Eight Down'), description: t('Win a game.'), won: true },
  {
    id: 'two-for-one',
    name: t('Two for One'),
    description: t('Pot two of your balls with one shot.'),
    cue: { kind: 'ruled', seat: 0, own: { atLeast: 2 } },
  },
  {
    id: 'gentle-hands',
    name: t('Gentle Hands'),
    description: t('Win a game without a foul.'),
    without: { kind: 'ruled', seat: 0, isFoul: true },
    won: true,
  },
  {
    id: 'run-the-table',
    name: t('Run the Table'),
    description: t('Pot all seven of your balls in one visit.'),
    cue: { kind: 'ruled', seat: 0, run: { atLeast: 7 } },
  },
  {
    id: 'tiger-tamer',
    name: t('Tiger Tamer'),
    description: t('Beat Pro Tigra.'),
    won: true,
    options: { opponent: 'pro' },
  },
];
