import type { Meta } from '@playloft/engine/rules';
import type { Options } from '../kits/logic/logic';
import { HOW_IT_IS_SCORED, levelNameOf } from '../kits/logic/meta';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { LEVELS } from './rules';

export const meta: Meta<Options> = {
  slug: 'crowns',
  name: t('Royal Cats'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['crowns', 'queens puzzle', 'star battle'],
    subjects: ['cats', 'castle'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'quick',
  },
  color: '#b04ad0',
  shelf: 770,
  coins: true,
  achievements: featsNamed([t('Coronation'), t('Not a Whisker Wrong'), t('Keeper of the Peace')]),
  description: t(
    'Give every proud cat a garden of her own: one in each row, column and colour, and no two touching. A logic puzzle, with a new one each day.',
  ),
  help: [
    t(
      'Put one cat in each row, each column and each walled garden. No two may touch, even at a corner, and none sits in a fountain.',
    ),
    t(
      'Mark with a paw print where a cat cannot be. Begin with the smallest garden: a square is ruled out if a cat there would leave another garden no room.',
    ),
    HOW_IT_IS_SCORED,
    t(
      'Later levels add rules. Two cats touch the fish bowl. Just one cat sits on the rug. The mouse counts the cats on its diagonals.',
    ),
  ],
  controls: {
    touch: t('Tap once for a paw print, and again for a cat. Drag to lay paw prints.'),
    mouse: t('Click once for a paw print, and again for a cat. Drag to lay paw prints.'),
    keyboard: t('The arrow keys move, and Space marks.'),
  },
  levels: LEVELS.map(levelNameOf),
  openLevels: true,
  dailyLevel: 13,
  options: {
    errors: ERRORS,
    look: looksNamed(t('Royal house'), {
      ginger: t('Marmalade'),
      snow: t('Ermine'),
      night: t('Sable'),
    }),
  },
};
