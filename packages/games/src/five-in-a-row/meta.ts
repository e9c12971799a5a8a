import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Clover'), animal: 'rabbit' },
  medium: { name: t('Bamboo'), animal: 'panda' },
  hard: { name: t('Sasha'), animal: 'tiger' },
};

const achievements: Achievements<Cue> = [
  { id: 'sewn-up', name: t('All Sewn Up'), description: t('Win a game.'), won: true },
  {
    id: 'both-ends',
    name: t('Open at Both Ends'),
    description: t('Make a four that cannot be blocked.'),
    cue: { seat: 0, fifths: { atLeast: 2 }, isFive: false },
  },
  {
    id: 'quick-stitch',
    name: t('A Stitch in Time'),
    description: t('Win with nine buttons or fewer.'),
    cue: { seat: 0, isFive: true, buttons: { atMost: 9 } },
  },
  {
    id: 'sharp-eyes',
    name: t('Sharp Eyes'),
    description: t('Beat Bamboo with warnings off.'),
    options: { opponent: 'medium', warnings: 'off' },
    won: true,
  },
  {
    id: 'master-tailor',
    name: t('Master Tailor'),
    description: t('Beat Sasha when she starts.'),
    options: { opponent: 'hard', starter: 'rival' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'five-in-a-row',
  name: t('Five in a Row'),
  categories: ['Board'],
  tags: {
    otherNames: ['gomoku', 'gobang', 'caro', 'omok', 'connect five'],
    subjects: ['sewing'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 2,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#8a4fb8',
  shelf: 1660,
  coins: true,
  seats: { least: 2, most: 2, options: ['opening', 'warnings'] },
  achievements,
  description: t(
    'Gomoku with buttons on a linen sampler. Line up five before your rival does, with a fair opening and warnings of every threat while you learn.',
  ),
  help: [
    t(
      'Take turns to put a button where the stitches cross. Five or more in a row, in any direction, wins.',
    ),
    t(
      'Three in a row with room at both ends must be blocked at once, or they become a four that cannot be. Warnings pin those places. To win, make two such threats with one button.',
    ),
    t(
      'In the fair opening, the first button goes in the middle, and that player’s second at least three steps from it.',
    ),
    t(
      'A win scores 500, and up to 600 more the sooner it comes. Bamboo doubles that and Sasha triples it.',
    ),
  ],
  controls: {
    touch: t('Hold and slide until the threads cross where you want, then let go.'),
    mouse: t('Click a crossing.'),
    keyboard: t('Arrows choose a crossing, and Enter plays it. U undoes and H hints.'),
  },
  options: {
    ...rivalOptions(RIVALS),
    opening: {
      label: t('Opening'),
      default: 'fair',
      choices: [
        { value: 'fair', label: t('Fair') },
        { value: 'free', label: t('Free') },
      ],
    },
    warnings: {
      label: t('Warnings'),
      default: 'on',
      choices: [
        { value: 'on', label: t('On') },
        { value: 'off', label: t('Off') },
      ],
    },
  },
};
