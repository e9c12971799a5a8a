import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'step-right-up', name: t('Step Right Up'), description: t('Clear a stall.'), won: true },
  {
    id: 'tin-avalanche',
    name: t('Tin Avalanche'),
    description: t('Fell ten cans with one ball.'),
    cue: { kind: 'felled', run: { atLeast: 10 } },
  },
  {
    id: 'fizz-bang',
    name: t('Fizz Bang'),
    description: t('Burst three fizzy cans in one level.'),
    cue: { kind: 'burst' },
    times: 3,
  },
  {
    id: 'dead-eye',
    name: t('Dead Eye'),
    description: t('Win level 15 or later without a miss.'),
    without: { kind: 'miss' },
    won: true,
    leastLevel: 15,
  },
  {
    id: 'the-big-teddy',
    name: t('The Big Teddy'),
    description: t('Win level 24 or later.'),
    won: true,
    leastLevel: 24,
  },
  {
    id: 'over-the-moon',
    name: t('Over the Moon'),
    description: t('Win the last level.'),
    won: true,
    leastLevel: 45,
  },
];
