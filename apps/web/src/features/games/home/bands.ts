/** Lays any number of covers out in bands, each a full rectangle, so that the wall has no holes. */

/** How many columns and rows of its band each kind of tile takes. */
export const SPANS = {
  small: { columns: 1, rows: 1 },
  wide: { columns: 2, rows: 1 },
  large: { columns: 2, rows: 2 },
  feature: { columns: 4, rows: 2 },
};

export type Kind = keyof typeof SPANS;

interface Pattern {
  columns: number;
  rows: number;
  tiles: Kind[];
}

export interface Band extends Pattern {
  /** The position of its first tile, from 0. */
  first: number;
}

const KINDS: Record<string, Kind> = { s: 'small', w: 'wide', L: 'large', F: 'feature' };

/** A letter stands for a tile. Spaces only help the eye. */
function pattern(columns: number, letters: string): Pattern {
  const tiles = letters.split('').flatMap((letter) => KINDS[letter] ?? []);
  const cells = tiles.reduce((sum, kind) => sum + SPANS[kind].columns * SPANS[kind].rows, 0);
  return { columns, rows: cells / columns, tiles };
}

interface Plan {
  /** Of the plain rows that follow the designed positions. */
  columns: number;
  /** Positions 1 to 38. */
  designed: Pattern[];
  /** Whole walls, for counts that the first band and plain rows cannot make up. */
  small: Pattern[];
}

const DESKTOP: Plan = {
  columns: 6,
  designed: [
    pattern(6, 'LLssss'),
    pattern(9, 'swwww wwwws'),
    pattern(9, 'FssF'),
    pattern(6, 'www www'),
    pattern(6, 'ssssss ssssss'),
  ],
  small: [
    pattern(2, 'w'),
    pattern(4, 'ww'),
    pattern(6, 'LLL'),
    pattern(6, 'LLww'),
    pattern(6, 'LLwss'),
    pattern(7, 'LLwssss'),
    pattern(7, 'LLssssss'),
  ],
};

const COMPACT: Plan = {
  columns: 3,
  designed: [
    pattern(3, 'LLssss'),
    pattern(3, 'sw sss sss ws'),
    pattern(3, 'ws sw'),
    pattern(3, 'sss sss'),
    pattern(3, 'sss sss sss sss'),
  ],
  small: [
    pattern(2, 'w'),
    pattern(2, 'ww'),
    pattern(3, 'Lss'),
    pattern(2, 'ss ss'),
    pattern(3, 'Lss ws'),
  ],
};

const DESIGNED_POSITIONS = 38;

/** A row can widen its tiles to twice their width, and no further. */
function fewestInRow({ columns }: Plan): number {
  return Math.ceil(columns / 2);
}

/** How many games go on the designed wall: too few for a row of their own stay with it. */
export function designedCount(count: number): number {
  return count < DESIGNED_POSITIONS + fewestInRow(DESKTOP) ? count : DESIGNED_POSITIONS;
}

/** Full rows of small tiles, and then rows that widen as many tiles as it takes to fill them. */
function plainRows(count: number, plan: Plan): Pattern[] {
  const rows: Pattern[] = [];
  for (let left = count; left > 0;) {
    const wouldStrand = left > plan.columns && left < plan.columns + fewestInRow(plan);
    const tiles = wouldStrand ? Math.ceil(left / 2) : Math.min(left, plan.columns);
    const wide = 'w'.repeat(plan.columns - tiles);
    const small = 's'.repeat(tiles - wide.length);
    rows.push(pattern(plan.columns, rows.length % 2 === 0 ? small + wide : wide + small));
    left -= tiles;
  }
  return rows;
}

function patternsFor(count: number, plan: Plan, isPlain: boolean): Pattern[] {
  const small = plan.small.find(({ tiles }) => tiles.length === count);
  if (small && (!isPlain || count < fewestInRow(plan))) return [small];

  const patterns: Pattern[] = [];
  let left = count;
  for (const next of isPlain ? [] : plan.designed) {
    const after = left - next.tiles.length;
    if (after !== 0 && after < fewestInRow(plan)) break;
    patterns.push(next);
    left = after;
  }
  return [...patterns, ...plainRows(left, plan)];
}

export function layOutWall(count: number, kind: { isCompact: boolean; isPlain: boolean }): Band[] {
  let placed = 0;
  return patternsFor(count, kind.isCompact ? COMPACT : DESKTOP, kind.isPlain).map((band) => {
    const first = placed;
    placed += band.tiles.length;
    return { ...band, first };
  });
}
