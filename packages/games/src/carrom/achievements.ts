import type { Achievements } from '@playloft/engine/rules';
import type { Cue } from './match';
import { t } from './messages';

export const achievements: Achievements<Cue> = [
  {
    id: 'off-the-mark',
    name: t('Off the Mark'),
    description: t('Pocket a piece.'),
    cue: { kind: 'ruled', seat: 0, own: { atLeast: 1 } },
  },
  {
    id: 'long-live-the-queen',
    name: t('Long Live the Queen'),
    description: t('Pocket the queen and cover her.'),
    cue: { kind: 'ruled', seat: 0, call: 'queen-covered' },
  },
  {
    id: 'two-birds',
    name: t('Two Birds'),
    description: t('Pocket two of your pieces with one strike.'),
    cue: { kind: 'ruled', seat: 0, own: { atLeast: 2 } },
  },
  {
    id: 'steady-finger',
    name: t('Steady Finger'),
    description: t('Win without pocketing the striker.'),
    without: { kind: 'ruled', seat: 0, call: 'foul' },
    won: true,
  },
  {
    id: 'raja-of-the-board',
    name: t('Raja of the Board'),
    description: t('Beat the hard opponent.'),
    won: true,
    options: { opponent: 'hard' },
  },
];
