import type { Meta } from '@playloft/engine/rules';

export type Options = { board: '3' | '4' | '5' };

export const meta: Meta<Options> = {
  slug: 'merge-2048',
  aliases: ['2048'],
  name: 'Merge 2048',
  categories: ['Maths', 'Puzzle'],
  tags: {
    otherNames: ['2048', 'threes'],
    subjects: ['number', 'tile'],
    kinds: ['merge', 'sliding', 'logic', 'endless'],
    players: 1,
    controls: ['swipe', 'arrow keys'],
    length: 'medium',
  },
  color: '#f59a23',
  shelf: 160,
  coins: true,
  fairness: { retries: true },
  description:
    'Slide the tiles, merge equal numbers and double your way to 2048. Play the classic board, a tight one or a roomy one.',
  help: [
    'Every tile slides as far as it can. Two equal tiles that meet merge into their sum, and a new 2 or 4 appears. The game ends when nothing can move.',
    'The goal is 256 on the tight board, 2048 on the classic one and 4096 on the roomy one. After that you may finish or play on. Tighter boards score more.',
    'Keep your largest tile in a corner, with the next largest beside it.',
  ],
  controls: {
    touch: 'Swipe up, down, left or right.',
    mouse: 'Drag up, down, left or right.',
    keyboard: 'Arrows or WASD slide. H hints, and F finishes once the goal is made.',
  },
  options: {
    board: {
      label: 'Board',
      default: '4',
      choices: [
        { value: '3', label: 'Tight 3×3' },
        { value: '4', label: 'Classic 4×4' },
        { value: '5', label: 'Roomy 5×5' },
      ],
    },
  },
};
