import type { Meta } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { COURSES } from './orders';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'fraction-feast',
  name: t('Fraction Feast'),
  categories: ['Maths', 'Kids Games'],
  tags: {
    otherNames: ['fractions game', 'pizza fractions', 'learn fractions'],
    subjects: ['numbers', 'pizza', 'cooking'],
    kinds: ['arithmetic', 'learning', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#e8a020',
  shelf: 1590,
  coins: true,
  achievements: featsNamed([t('Piece of Cake'), t('Fair Shares'), t('Head Chef')]),
  description: t(
    'Cut pizzas and pies into equal parts, and serve hungry monsters exactly what they ask for: from halves and quarters to equivalents, sums and shares of shares.',
  ),
  help: [
    t(
      'Choose how many equal parts to cut, tap the slices to serve, and ring the bell. The bottom number of a fraction is the parts, and the top number is the slices.',
    ),
    t(
      'When the cutter that you want is missing, use another: 2/4 is as much as 1/2. To add or take away, find a cutter that suits both fractions.',
    ),
    t(
      'The last courses order more than one pie. Add whole pies with the button beside Serve: 7/4 is one whole and three quarters.',
    ),
    t('A wrong plate only comes back, with a word on why. Fewer cuts score a little more.'),
  ],
  controls: {
    touch: t('Tap a cutter, some slices, and then Serve.'),
    mouse: t('Click a cutter, some slices, and then Serve.'),
    keyboard: t('The arrow keys move, and Space chooses.'),
  },
  levels: COURSES.map(({ name }) => name),
  openLevels: true,
  dailyLevel: 16,
  options: {
    look: looksNamed(t('Dish'), { pizza: t('Pizza'), cake: t('Berry cake'), tart: t('Lime tart') }),
  },
};
