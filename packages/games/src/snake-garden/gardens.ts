import { at, type GridSize, range } from '@playloft/engine/rules';
import { t } from './messages';
import type { Ground, Snail } from './state';

export const GRID: GridSize = { columns: 11, rows: 15 };

export interface Garden {
  name: string;
  /**
   * The rows of its top left quarter, which is mirrored across the last row and the last column.
   * `#` is a hedge, `~` a pond, `o` a molehill, `=` a gate, `b` a bud and `s` a snail.
   */
  quarter: string;
  berries: number;
  isDark: boolean;
  /** Ants carry its berries about. */
  hasAnts?: true;
}

function garden(name: string, berries: number, quarter: string, isDark = false): Garden {
  return { name, berries, quarter, isDark };
}

export const GARDENS: readonly Garden[] = [
  garden(t('The Lawn'), 12, '...... ...... ...... ...... ...... ...... ...... ......'),
  garden(t('First Buds'), 12, '...... ...... ...... .....b ...... ...... ...... ......'),
  garden(t('Box Hedges'), 14, '...... ...... ..##.. ..#... ...... ...... ...... ..b...'),
  garden(t('Four Beds'), 14, '#..... ...... ...... ..b... ...... ...... ##.... ##....'),
  garden(t('The Avenue'), 18, '...... ...... .....b ...... ..#... ..#... ..#... ..#...'),
  garden(t('Lily Pond'), 18, '...... ...... ..b... ...... ...... ...... ....~~ ...~~~'),
  garden(t('Molehills'), 16, '...... .o.... ...... .....b ...... ...... ...... ######'),
  garden(t('The Stream'), 18, '...... ...... ..b... ...... ....o. ...... ~~~~~~ ~~~~~~'),
  garden(t('Crossroads'), 20, '.....# .....# ..b..# .....# ...... ...... o..... ####..'),
  garden(t('Garden Gate'), 18, '...... ...... .....b ...... ##==## ...... ...... ..b...'),
  garden(t('Walled Garden'), 20, '...... ...... ..##== ..#... ..#..b ..=... ..=... ..#...'),
  garden(t('The Moat'), 20, '...... .o.... ...... ..~~== ..~... ..~..b ..~... ..~...'),
  garden(t('Parterre'), 24, '...... ...... ..b..# .....# ...... ..##.. ...#.. ......'),
  garden(t('Slow Visitors'), 22, '...... .s.... ...... .....b ...... ...... ...... ..~~..'),
  garden(t('Lettuce Rows'), 24, '...... ...... ..###. s..... ...... .....b ...... ###...'),
  garden(t('After the Rain'), 24, '~~.... ~..... ...b.. ...... s..... ....o. ...... ~~~~~~'),
  garden(t('Head Gardener'), 26, '...... .s.... ...... ==###= ...... ..b... ...... .....~'),
  garden(t('Moonrise'), 24, '...... ...... ..b... ...... .....# ..#... ..#... ......', true),
  garden(t('Owl Light'), 26, '...... .o.... .....b ...... s..... ..~~.. ..~~.. ......', true),
  garden(t('Midsummer'), 30, '...... ...... ..b..# .....# s..... ==##== ...... ..o...', true),
  ...[
    garden(t('The Picnic'), 22, '...... ...... ..b... ...... ...... ...... ...... ....##'),
    garden(t('Anthills'), 24, '...... .o.... ...... .....b ...... ..##.. ..#... ......'),
    garden(t('Water Meadow'), 26, '~~.... ~..... ...b.. ...... s..... ...... ...~~~ ...~~~'),
    garden(t('The Orangery'), 26, '...... ...... .....b ...... ###=== ...... ..b... ......'),
    garden(t('Harvest Moon'), 30, '...... .s.... ...... ..b... .....# ....o# ...... ##....', true),
  ].map((plan): Garden => ({ ...plan, hasAnts: true })),
];

const GROUNDS: Record<string, Ground> = {
  '#': 'hedge',
  '~': 'pond',
  o: 'hole',
  '=': 'gate',
  b: 'bud',
};

export function gardenAt(level: number): Garden {
  return at(GARDENS, level - 1);
}

function marksOf({ quarter }: Garden): string[] {
  const rows = quarter.split(' ');
  const folded = (place: number, length: number): number => Math.min(place, length - 1 - place);
  return range(GRID.rows).flatMap((row) =>
    range(GRID.columns).map((column) =>
      at(rows, folded(row, GRID.rows)).charAt(folded(column, GRID.columns)),
    ),
  );
}

export function groundOf(plan: Garden): Ground[] {
  return marksOf(plan).map((mark) => GROUNDS[mark] ?? 'lawn');
}

/** One to a row: those of the top left and the bottom right. */
export function snailsOf(plan: Garden): Snail[] {
  const cells = marksOf(plan).flatMap((mark, cell) => (mark === 's' ? cell : []));
  const ends = cells.filter((_, index) => index === 0 || index === cells.length - 1);
  return ends.map((cell, index) => ({ cell, from: cell, heading: index ? 'left' : 'right' }));
}
