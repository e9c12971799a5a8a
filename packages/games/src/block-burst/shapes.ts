/** Every shape that can be dealt, drawn as rows with `#` for a block. */
import { at, range, sum, type Vec } from '@playloft/engine/rules';
import { t } from './messages';

export type Tier = 'easy' | 'large' | 'awkward';

export interface Shape {
  name: string;
  tier: Tier;
  /** How often it is dealt, against the others. */
  weight: number;
  width: number;
  height: number;
  cells: Vec[];
  /** The same as a number for each row, in which bit x is set for a block in column x. */
  rows: number[];
}

const FAMILIES: [name: string, tier: Tier, weight: number, rows: string[]][] = [
  [t('single block'), 'easy', 2, ['#']],
  [t('line of two'), 'easy', 6, ['##']],
  [t('line of three'), 'easy', 8, ['###']],
  [t('line of four'), 'easy', 8, ['####']],
  [t('square', { context: 'a shape' }), 'easy', 8, ['##', '##']],
  [t('small corner'), 'easy', 7, ['##', '#.']],
  ['T', 'easy', 6, ['###', '.#.']],
  ['L', 'easy', 4, ['###', '#..']],
  ['J', 'easy', 4, ['###', '..#']],
  [t('slab', { context: 'a shape' }), 'easy', 6, ['###', '###']],
  [t('line of five'), 'large', 5, ['#####']],
  [t('big square'), 'large', 4, ['###', '###', '###']],
  [t('big corner'), 'large', 5, ['###', '#..', '#..']],
  ['S', 'large', 3, ['.##', '##.']],
  ['Z', 'large', 3, ['##.', '.##']],
  [t('cross', { context: 'a shape' }), 'awkward', 3, ['.#.', '###', '.#.']],
  [t('cup', { context: 'a shape' }), 'awkward', 4, ['#.#', '###']],
  [t('diagonal of two'), 'awkward', 3, ['#.', '.#']],
  [t('diagonal of three'), 'awkward', 2, ['#..', '.#.', '..#']],
];

function quarterTurn(rows: string[]): string[] {
  const columns = range(at(rows, 0).length);
  return columns.map((x) => rows.reduce((turned, row) => at(row, x) + turned, ''));
}

function turnsOf(rows: string[]): string[][] {
  const turns = [rows];
  for (let next = quarterTurn(rows); next.join() !== rows.join(); next = quarterTurn(next)) {
    turns.push(next);
  }
  return turns;
}

export const SHAPES: readonly Shape[] = FAMILIES.flatMap(([name, tier, weight, drawing]) =>
  turnsOf(drawing).map((rows, _index, turns) => ({
    name,
    tier,
    weight: weight / turns.length,
    width: at(rows, 0).length,
    height: rows.length,
    cells: rows.flatMap((row, y) =>
      row.split('').flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])),
    ),
    rows: rows.map((row) => sum(row.split('').map((mark, x) => (mark === '#' ? 1 << x : 0)))),
  })),
);
