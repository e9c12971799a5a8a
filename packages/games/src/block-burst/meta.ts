import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta = {
  slug: 'block-burst',
  name: t('Block Burst'),
  categories: ['Puzzle', 'Casual'],
  tags: {
    otherNames: ['block blast', 'block puzzle', 'tetris', '1010', 'woodoku', 'blockudoku'],
    subjects: ['block'],
    kinds: ['logic', 'endless', 'relaxing'],
    players: 1,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#4a2bb5',
  shelf: 110,
  coins: true,
  fairness: { retries: true },
  description: t(
    'Fit three shapes at a time onto the board, fill rows and columns, and watch them burst. Keep a streak alive while gems, bombs and ice join in.',
  ),
  help: [
    t(
      'Place the three shapes anywhere they fit, in any order. A full row or column bursts. The game ends when none of your shapes fits.',
    ),
    t(
      'Bursting several lines at once is a combo, and is worth far more. Burst again within three moves to grow your streak, which multiplies every burst.',
    ),
    t(
      'Each stage brings something new. Gems pay a bonus, bombs blast the blocks around them, and ice must be burst twice.',
    ),
  ],
  controls: {
    touch: t('Drag a shape onto the board, or tap it and then tap its place.'),
    mouse: t('Drag a shape onto the board, or click it and then click its place.'),
    keyboard: t(
      'Arrows and Enter, or 1, 2 and 3, pick a shape. Arrows move it, Enter places it and Backspace puts it back. U undoes and H hints.',
    ),
  },
  options: {},
  achievements,
};
