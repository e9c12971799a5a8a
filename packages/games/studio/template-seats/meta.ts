import {
  type Achievements,
  type Meta,
  opponentOption,
  type Strength,
} from '@playloft/engine/rules';
import type { Cue } from './match';
import { t } from './messages';

export type Options = { opponent: Strength | 'friend' };

const achievements: Achievements<Cue> = [
  { id: 'first-win', name: t('Beachcomber'), description: t('Win a game.'), won: true },
  {
    id: 'handful',
    name: t('A Handful'),
    description: t('Take five pebbles or more at once, and win.'),
    cue: { seat: 0, taken: { atLeast: 5 } },
    won: true,
  },
  {
    id: 'in-balance',
    name: t('In Balance'),
    description: t('Beat the hard opponent.'),
    options: { opponent: 'hard' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'last-pebble',
  name: t('Last Pebble'),
  categories: ['Board'],
  tags: {
    otherNames: ['nim'],
    subjects: ['beach'],
    kinds: ['strategy', 'turn-based'],
    players: 2,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#d9a45b',
  shelf: 2000,
  coins: true,
  seats: { least: 2, most: 2 },
  description: t('Take pebbles in turn, and be the one to take the last.'),
  help: [
    t('Choose a pebble to take it and all those to its right. Whoever takes the last one wins.'),
  ],
  controls: {
    touch: t('Tap a pebble.'),
    mouse: t('Click a pebble.'),
    keyboard: t('Arrows choose a pebble, and Enter takes it.'),
  },
  options: { opponent: opponentOption() },
  achievements,
};
