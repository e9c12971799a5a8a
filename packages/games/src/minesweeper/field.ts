/** A field of mines, and what can be proved about it from its open squares alone. */
import { cellsAround, flood, range, type Rng, SIDES_AND_CORNERS } from '@playloft/engine/rules';

export interface Field {
  columns: number;
  /** By square: how many mines touch it, or MINE. */
  counts: number[];
  open: boolean[];
}

export const MINE = 9;

export function neighboursOf({ columns, counts }: Field, square: number): number[] {
  return cellsAround({ columns, rows: counts.length / columns }, square, SIDES_AND_CORNERS);
}

/** Opens a square, and spreads from every blank. Gives what it opened. */
export function dig(field: Field, square: number): number[] {
  if (field.open[square]) return [];
  const opened = flood(square, (next) =>
    field.counts[next] === 0 ? neighboursOf(field, next).filter((near) => !field.open[near]) : [],
  );
  for (const next of opened) field.open[next] = true;
  return opened;
}

export const isCleared = ({ counts, open }: Field): boolean =>
  counts.every((count, square) => count === MINE || open[square]);

/** What one number says of its unknown neighbours. */
interface Clue {
  squares: number[];
  mines: number;
}

function cluesOf(field: Field, mines: ReadonlySet<number>): Clue[] {
  return field.counts.flatMap((count, square) => {
    if (!field.open[square] || count === 0) return [];
    const closed = neighboursOf(field, square).filter((one) => !field.open[one]);
    const squares = closed.filter((one) => !mines.has(one));
    return squares.length > 0 ? [{ squares, mines: count - (closed.length - squares.length) }] : [];
  });
}

/** Where one clue lies inside another, their difference is a clue too. */
function differencesOf(clues: readonly Clue[]): Clue[] {
  return clues.flatMap((inner) =>
    clues
      .filter(
        ({ squares }) =>
          squares.length > inner.squares.length &&
          inner.squares.every((one) => squares.includes(one)),
      )
      .map((outer) => ({
        squares: outer.squares.filter((one) => !inner.squares.includes(one)),
        mines: outer.mines - inner.mines,
      })),
  );
}

/** Closed squares that are surely safe. Mines that it proves on the way are added to `mines`. */
export function provenSafe(field: Field, mines = new Set<number>()): number[] {
  const settles = (clue: Clue): boolean => clue.mines === 0 || clue.mines === clue.squares.length;
  for (;;) {
    const clues = cluesOf(field, mines);
    const settled = (clues.some(settles) ? clues : differencesOf(clues)).filter(settles);
    const safe = settled.flatMap((clue) => (clue.mines === 0 ? clue.squares : []));
    if (safe.length > 0 || settled.length === 0) return safe;
    for (const square of settled.flatMap(({ squares }) => squares)) mines.add(square);
  }
}

function needsNoGuess(laid: Field, first: number): boolean {
  const field = { ...laid, open: [...laid.open] };
  const mines = new Set<number>();
  for (let safe = [first]; safe.length > 0; safe = provenSafe(field, mines)) {
    for (const square of safe) dig(field, square);
  }
  return isCleared(field);
}

/** Lays mines away from the first dig, again and again until logic can clear them. */
export function layMines(field: Field, count: number, first: number, rng: Rng): void {
  const spared = [first, ...neighboursOf(field, first)];
  const places = range(field.counts.length).filter((square) => !spared.includes(square));
  do {
    const mines = new Set(rng.shuffled(places).slice(0, count));
    field.counts = field.counts.map((_, square) =>
      mines.has(square) ? MINE : neighboursOf(field, square).filter((one) => mines.has(one)).length,
    );
  } while (!needsNoGuess(field, first));
}
