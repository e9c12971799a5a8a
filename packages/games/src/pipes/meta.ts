import type { Meta } from '@playloft/engine/rules';
import type { Options } from '../kits/logic/logic';
import { HOW_IT_IS_SCORED } from '../kits/logic/meta';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { LEVELS } from './rules';

export const meta: Meta<Options> = {
  slug: 'pipes',
  name: t('Gnome Waterworks'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['pipes', 'plumber', 'pipe puzzle', 'net'],
    subjects: ['garden', 'water', 'flowers'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#2fa878',
  shelf: 1080,
  coins: true,
  achievements: featsNamed([t('In Full Flow'), t('Not a Drop Spilt'), t('Master Plumber')]),
  description: t(
    'Turn the gnome’s pipes until water from the well reaches every flower bed, on square tiles and on hexagons. A new puzzle each day.',
  ),
  help: [
    t(
      'Turn each tile until every pipe meets another, and the water reaches them all. A bolted tile is right already.',
    ),
    t(
      'Begin at the edges and corners, where a pipe has few ways to lie. Two beds never face each other, since the water could not get to them.',
    ),
    t(
      'With notes on, a tap pegs a tile that you are sure of, or frees it. N switches notes, and the right button pegs.',
    ),
    HOW_IT_IS_SCORED,
    t(
      'Later levels add rules. No pipe may run into a hedge. Two wells share the watering. A tunnel comes out on the opposite side.',
    ),
  ],
  controls: {
    touch: t('Tap a tile to turn it.'),
    mouse: t('Click a tile to turn it.'),
    keyboard: t('The arrow keys move, and Space turns.'),
  },
  levels: LEVELS.map(({ sides, size }) =>
    sides === 4 ? t('Squares, {size} across', { size }) : t('Hexagons, {size} across', { size }),
  ),
  openLevels: true,
  dailyLevel: 11,
  options: {
    errors: { ...ERRORS, default: 'hidden' },
    look: looksNamed(t('Flowers'), {
      pinks: t('Pinks'),
      marigolds: t('Marigolds'),
      violets: t('Violets'),
    }),
  },
};
