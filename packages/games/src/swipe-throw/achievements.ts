import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  {
    id: 'buckets',
    name: t('Buckets'),
    description: t('Make three baskets in one game.'),
    cue: { kind: 'basket' },
    times: 3,
  },
  {
    id: 'nothing-but-net',
    name: t('Nothing but Net'),
    description: t('Make ten swishes in one game.'),
    cue: { kind: 'basket', swish: true },
    times: 10,
  },
  {
    id: 'the-bank-is-open',
    name: t('The Bank Is Open'),
    description: t('Make three bank shots off the target in one game.'),
    cue: { kind: 'basket', banked: true },
    times: 3,
  },
  {
    id: 'hot-hand',
    name: t('Hot Hand'),
    description: t('Make fifteen baskets in a row.'),
    cue: { kind: 'basket', streak: { atLeast: 15 } },
  },
  {
    id: 'all-star',
    name: t('All-Star'),
    description: t('Reach the All-Star Arena.'),
    cue: { kind: 'court' },
    times: 5,
  },
];
