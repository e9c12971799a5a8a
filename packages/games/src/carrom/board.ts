/** The board and how pieces slide on it, in centimetres from its middle. Seat 0 sits at +y. */
import { at, range, type Rng, TAU, TICKS_PER_SECOND, type Vec, vec } from '@playloft/engine/rules';
import { ANGLE_STEP, FULL_POWER } from '../kits/table/aiming';
import { advanceDiscs, type Impact } from '../kits/table/collisions';
import { cushionsAlong, type Disc, isVacant, speedOf, type Table } from '../kits/table/table';

export const HALF_SIDE = 37;
export const COIN_RADIUS = 2.1;
export const STRIKER_RADIUS = 2.8;
export const POCKET_RADIUS = 3.6;
export const BASE_LINE = 27;
/** The striker stands up to this many millimetres either side of the base line's middle. */
export const BASE_REACH_MM = 220;

const SOFTEST = 35;
const HARDEST = 420;
const DRAG = 42;
/** Powder makes a fast piece lose this share of its speed each second as well. */
const POWDER_DRAG = 0.75;

export type Color = 'white' | 'black';
export type Kind = Color | 'queen' | 'striker';

export interface Piece extends Disc {
  kind: Kind;
}

export interface Shot {
  /** Along the base line, in millimetres. */
  place: number;
  angle: number;
  power: number;
}

const CORNERS: Vec[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

export const BOARD: Table = {
  cushions: cushionsAlong(
    [...CORNERS, at(CORNERS, 0)].map((corner) => vec.scale(corner, HALF_SIDE)),
  ),
  pockets: CORNERS.map((corner) => ({
    ...vec.scale(corner, HALF_SIDE - POCKET_RADIUS),
    radius: POCKET_RADIUS - 0.7,
  })),
  discBounce: 0.93,
  cushionBounce: 0.82,
};

export function colorOf(seat: number): Color {
  return seat === 0 ? 'white' : 'black';
}

function pieceAt(kind: Kind, { x, y }: Vec): Piece {
  const isStriker = kind === 'striker';
  return {
    kind,
    x,
    y,
    vx: 0,
    vy: 0,
    radius: isStriker ? STRIKER_RADIUS : COIN_RADIUS,
    mass: isStriker ? 2.6 : 1,
    pocket: null,
  };
}

/** The edge that is struck from: 0 is nearest, and the rest follow to the right. */
export function sideOf({ seat, side }: { seat: number; side?: number }): number {
  return side ?? 2 * seat;
}

export function strikerAt(side: number, place: number): Piece {
  const [along, out] = [place / 10, side < 2 ? BASE_LINE : -BASE_LINE];
  return pieceAt('striker', side % 2 === 0 ? { x: along, y: out } : { x: out, y: along });
}

/** The queen, a ring of six and a ring of twelve, in alternating colours. */
export function setUp(rng: Rng): Piece[] {
  const turn = rng.range(0, TAU);
  const spacing = 2 * COIN_RADIUS + 0.02;
  const ringed = (count: number, reachOf: (index: number) => number): Piece[] =>
    range(count).map((index) =>
      pieceAt(colorOf(index % 2), vec.fromAngle(turn + (index * TAU) / count, reachOf(index))),
    );
  const outer = ringed(12, (index) => spacing * (index % 2 === 0 ? 2 : Math.sqrt(3)));
  return [pieceAt('queen', { x: 0, y: 0 }), ...ringed(6, () => spacing), ...outer];
}

/** The places on a side's base line where no piece is in the way. */
export function freePlaces(coins: readonly Piece[], side: number, stepMm: number): number[] {
  const places = range((2 * BASE_REACH_MM) / stepMm + 1).map(
    (step) => step * stepMm - BASE_REACH_MM,
  );
  return places.filter((place) => isVacant(coins, strikerAt(side, place), STRIKER_RADIUS));
}

/** Puts a pocketed piece back, as near the middle as there is room. */
export function bringBack(coins: readonly Piece[], coin: Piece): void {
  const spiral = range(200).map((step) => vec.fromAngle(step * 2.4, 1.5 * Math.sqrt(step)));
  Object.assign(
    coin,
    spiral.find((spot) => isVacant(coins, spot, COIN_RADIUS)),
    { pocket: null },
  );
}

export function flick(side: number, { place, angle, power }: Shot): Piece {
  const share = power / FULL_POWER;
  const { x, y } = vec.fromAngle(
    angle * ANGLE_STEP,
    SOFTEST + (HARDEST - SOFTEST) * share * (0.5 + 0.5 * share),
  );
  return { ...strikerAt(side, place), vx: x, vy: y };
}

/** One tick. False once everything has stopped. */
export function slide(
  pieces: readonly Piece[],
  onImpact: (impact: Impact<Piece>) => void,
): boolean {
  advanceDiscs(pieces, BOARD, 1 / TICKS_PER_SECOND, onImpact);
  let moving = false;
  for (const piece of pieces) {
    const speed = speedOf(piece);
    const slowed = speed - (DRAG + POWDER_DRAG * speed) / TICKS_PER_SECOND;
    const kept = slowed > 0 ? slowed / speed : 0;
    piece.vx *= kept;
    piece.vy *= kept;
    moving ||= kept > 0;
  }
  return moving;
}
