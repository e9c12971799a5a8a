import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Clover'), animal: 'rabbit' },
  medium: { name: t('Rusty'), animal: 'fox' },
  hard: { name: t('Sasha'), animal: 'tiger' },
};

const achievements: Achievements<Cue> = [
  { id: 'homecoming', name: t('Homecoming'), description: t('Win a race.'), won: true },
  {
    id: 'shooting-star',
    name: t('Shooting Star'),
    description: t('Make six hops in one move.'),
    cue: { seat: 0, hops: { atLeast: 6 } },
  },
  {
    id: 'light-speed',
    name: t('Light Speed'),
    description: t('Win within 35 moves.'),
    cue: { seat: 0, wins: true, rounds: { atMost: 34 } },
  },
  {
    id: 'crowded-sky',
    name: t('Crowded Sky'),
    description: t('Win a race of six.'),
    options: { racers: 'six' },
    won: true,
  },
  {
    id: 'north-star',
    name: t('North Star'),
    description: t('Beat Sasha.'),
    options: { opponent: 'hard' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'star-halma',
  name: t('Star Halma'),
  categories: ['Board'],
  tags: {
    otherNames: ['chinese checkers', 'sternhalma', 'halma'],
    subjects: ['space'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 6,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#3a2a8f',
  shelf: 1700,
  coins: true,
  seats: { least: 2, most: 6, options: [] },
  achievements,
  description: t(
    'Chinese checkers among the stars, for two to six. Build a ladder of marbles, and cross the whole board in one chain of hops.',
  ),
  help: [
    t(
      'Be the first to bring all ten marbles to the far corner. A marble steps to the next hole, or hops over any one marble to an empty hole, again and again. Nothing is captured.',
    ),
    t(
      'Choose a marble to see everywhere that it can go. Marbles with a gap between them make a ladder for the others, and one that is left behind has nothing to hop over.',
    ),
    t(
      'Nobody can spoil your corner by staying in it: when it is full and most are yours, you win. After 100 moves each, whoever has least far to go wins.',
    ),
    t(
      'You score for every step gained and 20 for each marble home. A win scores 500, and more the sooner it comes. Rusty doubles that and Sasha triples it.',
    ),
  ],
  controls: {
    touch: t('Drag a marble, or tap it and then a lit hole.'),
    mouse: t('Drag a marble, or click it and then a lit hole.'),
    keyboard: t('Arrows choose a hole, and Enter takes it. U undoes and H hints.'),
  },
  options: {
    ...rivalOptions(RIVALS),
    racers: {
      label: t('Players'),
      default: 'two',
      choices: [
        { value: 'two', label: t('Two') },
        { value: 'three', label: t('Three') },
        { value: 'four', label: t('Four') },
        { value: 'six', label: t('Six') },
      ],
    },
  },
};
