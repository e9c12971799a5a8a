import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Puddle'), animal: 'frog' },
  medium: { name: t('Bruno'), animal: 'bear' },
  hard: { name: t('Minerva'), animal: 'owl' },
};

const achievements: Achievements<Cue> = [
  { id: 'gold-star', name: t('Gold Star'), description: t('Win a match.'), won: true },
  {
    id: 'two-ways',
    name: t('Two Ways to Win'),
    description: t('Make two forks in one match.'),
    cue: { seat: 0, isFork: true },
    times: 2,
  },
  {
    id: 'clean-slate',
    name: t('Clean Slate'),
    description: t('Beat Bruno without losing a round.'),
    options: { opponent: 'medium', boards: 'one' },
    without: { seat: 1, winsRound: true },
    won: true,
  },
  {
    id: 'big-picture',
    name: t('The Big Picture'),
    description: t('Win on nine boards.'),
    options: { boards: 'nine' },
    won: true,
  },
  {
    id: 'top-of-the-class',
    name: t('Top of the Class'),
    description: t('Beat Minerva on nine boards.'),
    options: { boards: 'nine', opponent: 'hard' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'tic-tac-toe',
  name: t('Tic-Tac-Toe'),
  categories: ['Board', 'Kids Games'],
  tags: {
    otherNames: ['noughts and crosses', 'xo', 'ultimate tic tac toe', 'three in a row'],
    subjects: ['school'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 2,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#2d5a6b',
  shelf: 1550,
  coins: true,
  seats: { least: 2, most: 2, options: ['boards'] },
  achievements,
  description: t(
    'Noughts and crosses in chalk: the classic over five rounds, and the deep nine-board game, in which each move sends your rival to a board.',
  ),
  help: [
    t(
      'Get three of your marks in a row. A match is five rounds, and you take turns to begin. Two threats at once are a fork, which cannot be stopped.',
    ),
    t(
      'On nine boards, win three small boards in a row. The cell that you mark sends your rival to the board in the same place. If that board is finished, any open one may be chosen.',
    ),
    t(
      'A round scores 100, a drawn one 20, a small board 90 and the match 500. Bruno doubles that and Minerva triples it. On one board she can only be held to a draw.',
    ),
  ],
  controls: {
    touch: t('Tap a cell.'),
    mouse: t('Click a cell.'),
    keyboard: t('Arrows choose a cell, and Enter marks it. U undoes and H hints.'),
  },
  options: {
    boards: {
      label: t('Game'),
      default: 'one',
      choices: [
        { value: 'one', label: t('Classic') },
        { value: 'nine', label: t('Nine boards') },
      ],
    },
    ...rivalOptions(RIVALS),
  },
};
