/**
 * Ninety points, row by row from Black's back rank. A piece is its kind, plus 8 if it is Black's.
 * Red, side 0, moves first.
 */
import { at, cellBeyond, type Offset, range, SIDES } from '@playloft/engine/rules';

export const COLUMNS = 9;
export const ROWS = 10;
export const POINTS = range(COLUMNS * ROWS);
export const [EMPTY, GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER] = [
  0, 1, 2, 3, 4, 5, 6, 7,
];

export const kindOf = (piece: number): number => piece & 7;
export const sideOf = (piece: number): number => piece >> 3;
export const rowOf = (point: number): number => Math.floor(point / COLUMNS);

const GRID = { columns: COLUMNS, rows: ROWS };
const LETTERS = ' kabnrcp';
const DIAGONALS: Offset[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

export const OPENING = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR';

/** From the first field of a FEN, in which capitals are Red. */
export function pointsFrom(fen: string): number[] {
  return fen
    .replaceAll('/', '')
    .split('')
    .flatMap((letter) => {
      if (/\d/.test(letter)) return range(Number(letter)).map(() => EMPTY);
      return LETTERS.indexOf(letter.toLowerCase()) + (letter === letter.toLowerCase() ? 8 : 0);
    });
}

export function isAtHome(point: number, side: number): boolean {
  return rowOf(point) >= 5 === (side === 0);
}

export function isInPalace(point: number): boolean {
  return Math.abs((point % COLUMNS) - 4) <= 1 && (rowOf(point) <= 2 || rowOf(point) >= 7);
}

/** A step to a point, which a piece on `leg` blocks. */
export interface Step {
  to: number;
  leg: number;
}

const NO_LEG = -1;

function stepsBy(point: number, ways: readonly Offset[], legOf?: (way: Offset) => Offset): Step[] {
  return ways.flatMap((way) => {
    const to = cellBeyond(GRID, point, way);
    return to === undefined
      ? []
      : { to, leg: (legOf && cellBeyond(GRID, point, legOf(way))) ?? NO_LEG };
  });
}

function stepsOf(piece: number, point: number): Step[] {
  const [kind, side] = [kindOf(piece), sideOf(piece)];
  const half = ([x, y]: Offset): Offset => [Math.trunc(x / 2), Math.trunc(y / 2)];
  if (kind === GENERAL || kind === ADVISOR)
    return stepsBy(point, kind === GENERAL ? SIDES : DIAGONALS).filter(({ to }) => isInPalace(to));
  if (kind === ELEPHANT)
    return stepsBy(
      point,
      DIAGONALS.map(([x, y]) => [2 * x, 2 * y]),
      half,
    ).filter(({ to }) => isAtHome(to, side));
  if (kind === HORSE)
    return stepsBy(
      point,
      DIAGONALS.flatMap(([x, y]): Offset[] => [
        [2 * x, y],
        [x, 2 * y],
      ]),
      half,
    );
  if (kind !== SOLDIER) return [];
  const forward: Offset = [0, side === 0 ? -1 : 1];
  return stepsBy(point, isAtHome(point, side) ? [forward] : [forward, [-1, 0], [1, 0]]);
}

/** By piece and point, for those that do not slide. */
export const STEPS = range(16).map((piece) => POINTS.map((point) => stepsOf(piece, point)));

export const RAYS = POINTS.map((point) =>
  SIDES.map(([x, y]) =>
    range(ROWS).flatMap((step) => cellBeyond(GRID, point, [x * (step + 1), y * (step + 1)]) ?? []),
  ),
);

/** By point: from where a horse would attack it. */
export const HORSES_AT = POINTS.map((target) =>
  at(at(STEPS, HORSE), target).map(({ to: from }) => ({
    from,
    leg: at(at(STEPS, HORSE), from).find(({ to }) => to === target)?.leg ?? NO_LEG,
  })),
);
