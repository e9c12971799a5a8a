import type { Meta } from '@playloft/engine/rules';
import type { Options } from '../kits/logic/logic';
import { HOW_IT_IS_SCORED, levelNameOf } from '../kits/logic/meta';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { LEVELS } from './rules';

export const meta: Meta<Options> = {
  slug: 'sun-and-moon',
  name: t('Equinox'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['sun and moon', 'binary puzzle', 'binary sudoku'],
    subjects: ['sky', 'space'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#5a50d8',
  shelf: 1170,
  coins: true,
  achievements: featsNamed([t('Daybreak'), t('Clear Skies'), t('Astronomer')]),
  description: t(
    'Fill the sky with as many suns as moons, and never three alike together. A calm logic puzzle, with a new one each day.',
  ),
  help: [
    t(
      'Each row and each column is half suns and half moons, with never three alike side by side. Squares joined by = are alike, and squares parted by × are opposite.',
    ),
    t('Two alike have their opposite at both ends, and between two alike goes the other.'),
    t(
      'With notes on, a tap pencils in a small sun or moon, to try an idea. N switches notes, and the right button makes one.',
    ),
    HOW_IT_IS_SCORED,
    t(
      'Later levels add rules. A star counts the suns in its four squares. The two ringed squares are alike. Suns and moons take turns along the comet.',
    ),
  ],
  controls: {
    touch: t('Tap once for a sun, and again for a moon.'),
    mouse: t('Click once for a sun, and again for a moon.'),
    keyboard: t('The arrow keys move, and Space marks.'),
  },
  levels: LEVELS.map(levelNameOf),
  openLevels: true,
  dailyLevel: 10,
  options: {
    errors: ERRORS,
    look: looksNamed(t('Season'), {
      spring: t('Spring'),
      autumn: t('Harvest'),
      winter: t('Midwinter'),
    }),
  },
};
