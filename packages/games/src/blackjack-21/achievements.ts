import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'take-a-seat',
    name: t('Take a Seat'),
    description: t('Win a round.'),
    cue: { kind: 'settled', points: { atLeast: 100 } },
  },
  {
    id: 'natural',
    name: t('Natural'),
    description: t('Be dealt a blackjack.'),
    cue: { kind: 'settled', natural: true },
  },
  {
    id: 'double-trouble',
    name: t('Double Trouble'),
    description: t('Win 150 points or more in one round.'),
    cue: { kind: 'settled', points: { atLeast: 150 } },
  },
  {
    id: 'by-the-book',
    name: t('By the Book'),
    description: t('Play a whole game just as the coach would.'),
    cue: { kind: 'settled', sound: true },
    times: 20,
  },
  {
    id: 'five-card-trick',
    name: t('Five-Card Trick'),
    description: t('Win a hand that has five cards or more.'),
    cue: { kind: 'settled', longestWin: { atLeast: 5 } },
  },
];
