import type { Meta } from '@playloft/engine/rules';

export type Options = { field: 'small' | 'medium' | 'large' };

export const meta: Meta<Options> = {
  slug: 'minesweeper',
  name: 'Minesweeper',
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
  shelf: 350,
  coins: true,
  fairness: { leastMoves: 2 },
  description:
    'Clear the meadow without digging up a mine. Your first dig is always safe, and every field can be finished by logic alone: you never need to guess.',
  help: [
    'A number tells how many mines touch that square, corners included. Dig every square that has no mine. Flag the mines to keep track of them.',
    'When a number has all its flags, choose it to dig the rest of its neighbours at once. A quick finish on a large field scores most.',
  ],
  controls: {
    touch: 'Tap to dig, and hold to flag. The button swaps the two.',
    mouse: 'Click to dig, and right-click to flag.',
    keyboard: 'Arrows choose a square. Enter digs, F flags and H hints.',
  },
  options: {
    field: {
      label: 'Field',
      ladder: 'challenge',
      default: 'small',
      choices: [
        { value: 'small', label: '10 mines' },
        { value: 'medium', label: '22 mines' },
        { value: 'large', label: '38 mines' },
      ],
    },
  },
};
