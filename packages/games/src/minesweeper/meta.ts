import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Options = { field: 'small' | 'medium' | 'large' };

export const meta: Meta<Options> = {
  slug: 'minesweeper',
  name: t('Minesweeper'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['mine sweeper', 'minefield', 'buscaminas', 'сапёр'],
    subjects: ['bomb', 'number'],
    kinds: ['logic', 'classic'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#5fb83a',
  shelf: 1690,
  coins: true,
  fairness: { leastMoves: 2 },
  description: t(
    'Clear the meadow without digging up a mine. Your first dig is always safe, and every field can be finished by logic alone: you never need to guess.',
  ),
  help: [
    t(
      'A number tells how many mines touch that square, corners included. Dig every square that has no mine. Flag the mines to keep track of them.',
    ),
    t(
      'When a number has all its flags, choose it to dig the rest of its neighbours at once. A quick finish on a large field scores most.',
    ),
  ],
  controls: {
    touch: t('Tap to dig, and hold to flag. The button swaps the two.'),
    mouse: t('Click to dig, and right-click to flag.'),
    keyboard: t('Arrows choose a square. Enter digs, F flags and H hints.'),
  },
  dailyLevel: 1,
  statistics: true,
  comforts: ['otherHand', 'largePrint'],
  options: {
    field: {
      label: t('Field'),
      ladder: 'challenge',
      default: 'small',
      choices: [
        { value: 'small', label: t('10 mines') },
        { value: 'medium', label: t('22 mines') },
        { value: 'large', label: t('38 mines') },
      ],
    },
  },
  achievements,
};
