/** Three squares of eight points, from the outside in, each clockwise from its top left corner. */
import { at, range, type Vec } from '@playloft/engine/rules';

export const POINTS = range(24);
export const EMPTY = -1;
export const MEN = 9;
/** In a ply, for a man that comes from the hand, or for no capture. */
export const NOWHERE = 24;

const RING = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;

/** From -3 to 3 each way. */
export function placeOf(point: number): Vec {
  const [x, y] = at(RING, point % 8);
  const reach = 3 - Math.floor(point / 8);
  return { x: x * reach, y: y * reach };
}

export const MILLS = [
  ...[0, 8, 16].flatMap((ring) =>
    [0, 2, 4, 6].map((corner) => range(3).map((step) => ring + ((corner + step) % 8))),
  ),
  ...[1, 3, 5, 7].map((middle) => [middle, middle + 8, middle + 16]),
];

/** By point, the other two of each of its mills. */
const PARTNERS = POINTS.map((point) =>
  MILLS.filter((mill) => mill.includes(point)).map((mill) =>
    mill.filter((other) => other !== point),
  ),
);

export const NEIGHBOURS = POINTS.map((point) =>
  MILLS.flatMap((mill) =>
    mill.includes(point)
      ? mill.filter((_, place) => Math.abs(place - mill.indexOf(point)) === 1)
      : [],
  ),
);

export interface Men {
  side: number;
  points: number[];
  inHand: number[];
  /** In hand and on the board. */
  left: number[];
  mayFly: boolean;
}

export interface Ply {
  from: number;
  to: number;
  take: number;
}

/** Whether a side's man on this point would be in a mill, having left `from`. */
export function makesMill(
  points: readonly number[],
  point: number,
  side: number,
  from = NOWHERE,
): boolean {
  for (const [one = 0, other = 0] of at(PARTNERS, point))
    if (points[one] === side && points[other] === side && one !== from && other !== from)
      return true;
  return false;
}

/** A man in a mill is safe, unless all are. */
export function takeable(points: readonly number[], side: number): number[] {
  const men = POINTS.filter((point) => points[point] === side);
  const loose = men.filter((point) => !makesMill(points, point, side));
  return loose.length > 0 ? loose : men;
}

export function isFlying({ left, inHand, mayFly }: Men, side: number): boolean {
  return mayFly && left[side] === 3 && inHand[side] === 0;
}

/** Captures come first. None means that the side to move has lost. */
export function pliesOf(men: Men): Ply[] {
  const { points, side, inHand, left } = men;
  const [captures, quiet]: [Ply[], Ply[]] = [[], []];
  if (at(left, side) < 3) return quiet;
  const isPlacing = at(inHand, side) > 0;
  const isFree = isPlacing || isFlying(men, side);
  let victims: number[] | undefined;
  for (const from of isPlacing ? [NOWHERE] : POINTS) {
    if (!isPlacing && points[from] !== side) continue;
    for (const to of isFree ? POINTS : at(NEIGHBOURS, from)) {
      if (points[to] !== EMPTY) continue;
      const takes = makesMill(points, to, side, from)
        ? (victims ??= takeable(points, 1 - side))
        : [];
      if (takes.length === 0) quiet.push({ from, to, take: NOWHERE });
      for (const take of takes) captures.push({ from, to, take });
    }
  }
  return captures.concat(quiet);
}

/** With `way` at -1, it takes the ply back. */
export function shift(men: Men, { from, to, take }: Ply, way: 1 | -1 = 1): void {
  const { points, inHand, left } = men;
  const side = way === 1 ? men.side : 1 - men.side;
  points[to] = way === 1 ? side : EMPTY;
  if (from === NOWHERE) inHand[side] = at(inHand, side) - way;
  else points[from] = way === 1 ? EMPTY : side;
  if (take !== NOWHERE) {
    points[take] = way === 1 ? EMPTY : 1 - side;
    left[1 - side] = at(left, 1 - side) - way;
  }
  men.side = 1 - men.side;
}
