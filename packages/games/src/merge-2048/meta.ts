import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Options = { board: '3' | '4' | '5' };

export const meta: Meta<Options> = {
  slug: 'merge-2048',
  aliases: ['2048'],
  name: t('Merge 2048'),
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
  shelf: 1180,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Slide the tiles, merge equal numbers and double your way to 2048. Play the classic board, a tight one or a roomy one.',
  ),
  help: [
    t(
      'Every tile slides as far as it can. Two equal tiles that meet merge into their sum, and a new 2 or 4 appears. The game ends when nothing can move.',
    ),
    t(
      'The goal is 256 on the tight board, 2048 on the classic one and 4096 on the roomy one. After that you may finish or play on. Tighter boards score more.',
    ),
    t('Keep your largest tile in a corner, with the next largest beside it.'),
  ],
  controls: {
    touch: t('Swipe up, down, left or right.'),
    mouse: t('Drag up, down, left or right.'),
    keyboard: t('Arrows or WASD slide. H hints, and F finishes once the goal is made.'),
  },
  options: {
    board: {
      label: t('Board'),
      default: '4',
      choices: [
        { value: '3', label: t('Tight 3×3') },
        { value: '4', label: t('Classic 4×4') },
        { value: '5', label: t('Roomy 5×5') },
      ],
    },
  },
  achievements,
};
