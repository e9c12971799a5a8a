import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'first-hoard', name: t('First Hoard'), description: t('Bury a rival.'), won: true },
  {
    id: 'chain-of-three',
    name: t('Three Links'),
    description: t('Set off a chain of three.'),
    cue: { kind: 'popped', side: 0, chain: 3 },
  },
  {
    id: 'rock-hound',
    name: t('Rock Hound'),
    description: t('Crack five geodes with one pop.'),
    cue: { kind: 'popped', side: 0, cracked: { length: { atLeast: 5 } } },
  },
  {
    id: 'parry',
    name: t('Not Today'),
    description: t('Parry five geodes with one pop.'),
    cue: { kind: 'popped', side: 0, parried: { atLeast: 5 } },
  },
  {
    id: 'landslide',
    name: t('Landslide'),
    description: t('Set off a chain of six.'),
    cue: { kind: 'popped', side: 0, chain: 6 },
  },
  {
    id: 'crown',
    name: t('The Golden Crown'),
    description: t('Bury Queen Aurum at her hardest.'),
    won: true,
    leastLevel: 20,
    options: { rivals: 'hard' },
  },
];
