import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { LEVEL_COUNT } from './hands';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'make-24',
  name: t('Hat Trick 24'),
  categories: ['Maths'],
  tags: {
    otherNames: ['make 24', 'twenty-four', 'number cards'],
    subjects: ['numbers', 'magic', 'cards'],
    kinds: ['arithmetic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#c02f58',
  shelf: 1560,
  coins: true,
  achievements: featsNamed([t('Abracadabra'), t('Nothing up My Sleeve'), t('Top of the Bill')]),
  description: t(
    'Add, subtract, multiply and divide four cards into exactly 24, and a rabbit comes out of the hat. The last tricks need fractions.',
  ),
  help: [
    t(
      'Choose a card, an operation and another card, and the two become one. Use all four to make exactly 24. Every hand can be done, and any way counts.',
    ),
    t(
      'Look for 3 × 8, 4 × 6 and 2 × 12. Fractions are kept exact, and from level 16 the last hand needs one. Starting a hand again is free, but every join is a move.',
    ),
  ],
  controls: {
    touch: t('Tap a card, an operation, and another card.'),
    mouse: t('Click a card, an operation, and another card.'),
    keyboard: t('The arrow keys and Space choose, and + − * / are the operations.'),
  },
  levels: range(LEVEL_COUNT).map((level) =>
    at(
      [t('Party Piece'), t('Village Hall'), t('Music Hall'), t('Grand Illusion')],
      Math.floor(level / 5),
    ),
  ),
  openLevels: true,
  dailyLevel: 13,
  options: {
    look: looksNamed(t('Curtains'), {
      red: t('Crimson'),
      blue: t('Midnight'),
      green: t('Emerald'),
    }),
  },
};
