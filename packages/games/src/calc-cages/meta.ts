import type { Meta } from '@playloft/engine/rules';
import type { Options } from '../kits/logic/logic';
import { HOW_IT_IS_SCORED, levelNameOf } from '../kits/logic/meta';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { LEVELS } from './rules';

export const meta: Meta<Options> = {
  slug: 'calc-cages',
  name: t('Counting Sheep'),
  categories: ['Maths', 'Puzzle'],
  tags: {
    otherNames: ['calc cages', 'math cages', 'arithmetic sudoku'],
    subjects: ['numbers', 'farm', 'animals'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#5aa83a',
  shelf: 1390,
  coins: true,
  achievements: featsNamed([t('All Present'), t('No Strays'), t('Head Shepherd')]),
  description: t(
    'Herd numbered sheep into their pens, so that each pen adds, subtracts, multiplies or divides to its total. Arithmetic and logic, from 4×4 to 7×7.',
  ),
  help: [
    t(
      'Each row and each column holds every number once. The sheep in a fenced pen make the total on its sign, by the operation shown.',
    ),
    t(
      'For − and ÷, take the larger number first, wherever it stands. A number may repeat in a pen, if not in one line. Notes pencil in what a square might hold.',
    ),
    HOW_IT_IS_SCORED,
    t(
      'Later levels add rules. A pen with a ? hides its operation. An arrow points at the smaller number.',
    ),
  ],
  controls: {
    touch: t('Tap a square, and then a number. The same number again takes it out.'),
    mouse: t('Click a square, and then a number. The same number again takes it out.'),
    keyboard: t(
      'The arrow keys move, digits fill in, Backspace takes out, and N switches notes on and off.',
    ),
  },
  levels: LEVELS.map(levelNameOf),
  openLevels: true,
  dailyLevel: 13,
  options: {
    errors: ERRORS,
    look: looksNamed(t('Flock'), {
      white: t('Downland'),
      pink: t('Candyfloss'),
      gold: t('Golden fleece'),
    }),
  },
};
