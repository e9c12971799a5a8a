import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './rules';

export const achievements: Achievements<Cue> = [
  { id: 'lotus-blossom', name: t('Lotus Blossom'), description: t('Clear a layout.'), won: true },
  {
    id: 'well-suited',
    name: t('Well Suited'),
    description: t('Match five pairs of one suit in a row.'),
    cue: { kind: 'matched', streak: { atLeast: 4 } },
  },
  {
    id: 'as-they-lie',
    name: t('As They Lie'),
    description: t('Clear the Fortress, or a later layout, without a shuffle.'),
    without: { kind: 'shuffled' },
    won: true,
    leastLevel: 4,
  },
  {
    id: 'turtle-power',
    name: t('Turtle Power'),
    description: t('Clear the Turtle, or a later layout.'),
    won: true,
    leastLevel: 6,
  },
  {
    id: 'ancient-wisdom',
    name: t('Ancient Wisdom'),
    description: t('Clear the Turtle, or a later layout, without a shuffle.'),
    without: { kind: 'shuffled' },
    won: true,
    leastLevel: 6,
  },
];
