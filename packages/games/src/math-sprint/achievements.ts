import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'off-the-line',
    name: t('Off the Line'),
    description: t('Finish a race in the top two.'),
    won: true,
  },
  {
    id: 'top-gear',
    name: t('Top Gear'),
    description: t('Gear up four times in one race.'),
    cue: { kind: 'harder' },
    times: 4,
  },
  {
    id: 'times-tables-ace',
    name: t('Times Tables Ace'),
    description: t('Win race 14 or later without a wrong answer.'),
    without: { kind: 'wrong' },
    won: true,
    leastLevel: 14,
  },
  {
    id: 'back-on-track',
    name: t('Back on Track'),
    description: t('Finish in the top two after three wrong answers.'),
    cue: { kind: 'wrong' },
    times: 3,
    won: true,
  },
  {
    id: 'perfect-prix',
    name: t('Perfect Prix'),
    description: t('Win the Grand Prix without a wrong answer.'),
    without: { kind: 'wrong' },
    won: true,
    leastLevel: 20,
  },
];
