import type { Achievements, Meta } from '@playloft/engine/rules';
import { rivalOptions, type Rivals } from '../kits/board/rivals';
import type { Cue, Options } from './match';
import { t } from './messages';

export const RIVALS: Rivals = {
  easy: { name: t('Puddle'), animal: 'frog' },
  medium: { name: t('Rusty'), animal: 'fox' },
  hard: { name: t('Bamboo'), animal: 'panda' },
};

const achievements: Achievements<Cue> = [
  {
    id: 'first-garden',
    name: t('First Garden'),
    description: t('Win a game.'),
    options: { mode: 'game' },
    won: true,
  },
  {
    id: 'graduate',
    name: t('Graduate'),
    description: t('Finish the ten lessons.'),
    cue: { kind: 'graduated' },
  },
  {
    id: 'landslide',
    name: t('Landslide'),
    description: t('Capture eight stones with one move.'),
    cue: { kind: 'stone', seat: 0, count: { atLeast: 8 } },
  },
  {
    id: 'untouched',
    name: t('Untouched'),
    description: t('Beat Rusty with no stone captured.'),
    options: { mode: 'game', opponent: 'medium' },
    without: { kind: 'stone', seat: 1, count: { atLeast: 1 } },
    won: true,
  },
  {
    id: 'master-gardener',
    name: t('Master Gardener'),
    description: t('Beat Bamboo on the large board.'),
    options: { mode: 'game', opponent: 'hard', size: 'large' },
    won: true,
  },
];

export const meta: Meta<Options> = {
  slug: 'go-classic',
  name: t('Go'),
  categories: ['Board'],
  tags: {
    otherNames: ['baduk', 'weiqi', 'igo', 'go game'],
    subjects: ['garden'],
    kinds: ['classic', 'strategy', 'turn-based'],
    players: 2,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#c9553a',
  shelf: 1730,
  coins: true,
  seats: { least: 2, most: 2, options: ['size'] },
  achievements,
  description: t(
    'Surround more of the board than your rival, in a raked garden. Ten short lessons teach Go from nothing, and the count is made for you.',
  ),
  help: [
    t(
      'Take turns to put a stone on a crossing. The empty points next to a stone, or to a chain of them, are its liberties. A chain with none left is captured. New to Go? Choose Lessons in the options.',
    ),
    t(
      'You may not play where your own stone would have no liberty, unless it captures, nor bring back a board that has been seen before.',
    ),
    t(
      'Pass when no move gains anything. After two passes, stones that cannot escape are marked as dead. Each side counts its stones and the points that they surround, and White adds 7½.',
    ),
    t(
      'If you disagree with the marks, play on and prove it. After a second dispute, every stone that is left counts as alive.',
    ),
    t(
      'You score 6 for each point, 5 for each of your first thirty captures and 500 for a win, doubled against Rusty and tripled against Bamboo.',
    ),
  ],
  controls: {
    touch: t('Hold and slide to the crossing that you want, then let go.'),
    mouse: t('Click a crossing.'),
    keyboard: t('Arrows choose a crossing or a button, and Enter takes it. U undoes and H hints.'),
  },
  options: {
    mode: {
      label: t('Play'),
      default: 'game',
      choices: [
        { value: 'game', label: t('A game') },
        { value: 'lessons', label: t('Lessons') },
      ],
    },
    size: {
      label: t('Board'),
      default: 'small',
      choices: [
        { value: 'small', label: t('9 × 9') },
        { value: 'large', label: t('13 × 13') },
      ],
    },
    ...rivalOptions(RIVALS),
  },
};
