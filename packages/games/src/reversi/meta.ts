import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Clover'), animal: 'rabbit' },
  medium: { name: t('Rusty'), animal: 'fox' },
  hard: { name: t('Minerva'), animal: 'owl' },
};

const achievements: Achievements<Cue> = [
  { id: 'breakfast', name: t('Breakfast Is Served'), description: t('Win a game.'), won: true },
  {
    id: 'full-stack',
    name: t('Full Stack'),
    description: t('Flip ten with one move.'),
    cue: { seat: 0, flipped: { atLeast: 10 } },
  },
  {
    id: 'four-corners',
    name: t('Four Corners'),
    description: t('Take every corner.'),
    cue: { seat: 0, isCorner: true },
    times: 4,
  },
  {
    id: 'no-room',
    name: t('No Room to Cook'),
    description: t('Make your rival pass three times.'),
    cue: { seat: 0, causesPass: true },
    times: 3,
  },
  {
    id: 'head-chef',
    name: t('Head Chef'),
    description: t('Beat Minerva.'),
    options: { opponent: 'hard' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'reversi',
  name: t('Flapjack Reversi'),
  categories: ['Board'],
  tags: {
    otherNames: ['reversi', 'flip discs'],
    subjects: ['cooking'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 2,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#14a3a0',
  shelf: 1420,
  coins: true,
  seats: { least: 2, most: 2, options: ['goal'] },
  achievements,
  description: t(
    'Classic Reversi on a diner’s griddle. Trap a row of pancakes to flip them, against three rivals, a friend beside you or one online.',
  ),
  help: [
    t(
      'Put down a pancake so that a straight line of your rival’s lies between it and another of yours. They all flip to your side. Whoever has more at the end wins.',
    ),
    t('If you cannot flip any, you pass. The game ends when neither can.'),
    t(
      'Corners can never be flipped, so stay off the squares beside an empty one. Early on, having moves to choose from matters more than having pancakes.',
    ),
    t(
      'You score 8 for each pancake and 500 for a win, doubled against Rusty and tripled against Minerva.',
    ),
  ],
  controls: {
    touch: t('Hold a square to see what would flip, and let go to play.'),
    mouse: t('Point at a square to see what would flip, and click to play.'),
    keyboard: t('Arrows choose a square, and Enter plays it. U undoes and H hints.'),
  },
  options: {
    ...rivalOptions(RIVALS),
    goal: {
      label: t('Who wins'),
      default: 'most',
      choices: [
        { value: 'most', label: t('Most pancakes') },
        { value: 'fewest', label: t('Fewest pancakes'), earnedBy: 'breakfast' },
      ],
    },
  },
};
