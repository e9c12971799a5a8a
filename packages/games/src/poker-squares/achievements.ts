import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'pairing-up',
    name: t('Pairing Up'),
    description: t('Improve a hand with ten of your cards.'),
    cue: { improved: { length: { atLeast: 1 } } },
    times: 10,
  },
  { id: 'century', name: t('Century'), description: t('Score 100 points.'), leastScore: 100 },
  {
    id: 'four-square',
    name: t('Four Square'),
    description: t('Make four of a kind.'),
    cue: { best: 'four-of-a-kind' },
  },
  { id: 'card-sharp', name: t('Card Sharp'), description: t('Score 200 points.'), leastScore: 200 },
  {
    id: 'royal-visit',
    name: t('Royal Visit'),
    description: t('Make a royal flush.'),
    cue: { best: 'royal-flush' },
  },
];
