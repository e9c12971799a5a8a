import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'snap', name: t('Snap!'), description: t('Match every card.'), won: true },
  {
    id: 'on-a-roll',
    name: t('On a Roll'),
    description: t('On your own, make five matches in a row.'),
    cue: { kind: 'matched', streak: { atLeast: 5 } },
    options: { players: 'one' },
  },
  {
    id: 'beginners-luck',
    name: t('Beginner’s Luck'),
    description: t('On your own, finish a level without a miss.'),
    without: { kind: 'missed' },
    won: true,
    options: { players: 'one' },
  },
  {
    id: 'wiser-than-owl',
    name: t('Wiser than Owl'),
    description: t('Beat Owl on level 10 or later.'),
    won: true,
    leastLevel: 10,
    options: { players: 'rival' },
  },
  {
    id: 'no-peeking',
    name: t('No Peeking'),
    description: t('On your own, finish the Grand Picnic without a peek.'),
    without: { kind: 'peeked' },
    won: true,
    leastLevel: 20,
    options: { players: 'one' },
  },
];
