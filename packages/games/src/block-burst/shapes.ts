/** Every shape that can be dealt, drawn as rows with `#` for a block. */
import { at, range, sum, type Vec } from '@playloft/engine/rules';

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
  ['single block', 'easy', 2, ['#']],
  ['line of two', 'easy', 6, ['##']],
  ['line of three', 'easy', 8, ['###']],
  ['line of four', 'easy', 8, ['####']],
  ['square', 'easy', 8, ['##', '##']],
  ['small corner', 'easy', 7, ['##', '#.']],
  ['T', 'easy', 6, ['###', '.#.']],
  ['L', 'easy', 4, ['###', '#..']],
  ['J', 'easy', 4, ['###', '..#']],
  ['slab', 'easy', 6, ['###', '###']],
  ['line of five', 'large', 5, ['#####']],
  ['big square', 'large', 4, ['###', '###', '###']],
  ['big corner', 'large', 5, ['###', '#..', '#..']],
  ['S', 'large', 3, ['.##', '##.']],
  ['Z', 'large', 3, ['##.', '.##']],
  ['cross', 'awkward', 3, ['.#.', '###', '.#.']],
  ['cup', 'awkward', 4, ['#.#', '###']],
  ['diagonal of two', 'awkward', 3, ['#.', '.#']],
  ['diagonal of three', 'awkward', 2, ['#..', '.#.', '..#']],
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
