import {
  type Achievements,
  type Meta,
  opponentOption,
  type Strength,
} from '@playloft/engine/rules';
import type { Cue } from './match';

export type Options = { opponent: Strength | 'friend' };

const achievements: Achievements<Cue> = [
  { id: 'first-win', name: 'Beachcomber', description: 'Win a game.', won: true },
  {
    id: 'handful',
    name: 'A Handful',
    description: 'Take five pebbles or more at once, and win.',
    cue: { seat: 0, taken: { atLeast: 5 } },
    won: true,
  },
  {
    id: 'in-balance',
    name: 'In Balance',
    description: 'Beat the hard opponent.',
    options: { opponent: 'hard' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'last-pebble',
  name: 'Last Pebble',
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
  shelf: 1000,
  coins: true,
  seats: { least: 2, most: 2 },
  description: 'Take pebbles in turn, and be the one to take the last.',
  help: ['Choose a pebble to take it and all those to its right. Whoever takes the last one wins.'],
  controls: {
    touch: 'Tap a pebble.',
    mouse: 'Click a pebble.',
    keyboard: 'Arrows choose a pebble, and Enter takes it.',
  },
  options: { opponent: opponentOption() },
  achievements,
};
