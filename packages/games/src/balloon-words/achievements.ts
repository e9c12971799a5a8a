import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'first', name: t('Special Delivery'), description: t('Finish a flight.'), won: true },
  {
    id: 'streak',
    name: t('Tailwind'),
    description: t('Guess ten letters in a row on level 5 or a later one.'),
    cue: { kind: 'right', streak: { atLeast: 10 } },
    leastLevel: 5,
  },
  {
    id: 'faultless',
    name: t('First Class'),
    description: t('Earn three stars on level 8 or a later one.'),
    cue: { kind: 'landed', stars: 3 },
    leastLevel: 8,
  },
  {
    id: 'master',
    name: t('Night Mail'),
    description: t('Finish level 17 or a later one.'),
    won: true,
    leastLevel: 17,
  },
];
