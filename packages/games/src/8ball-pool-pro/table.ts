/** The table and the rack, in centimetres from the centre spot. The head of the table is at -x. */
import { at, range, type Rng, type Vec } from '@playloft/engine/rules';
import { cushionsAlong, type Disc, isVacant, type Table } from '../kits/table/table';

export const HALF_LENGTH = 112;
export const HALF_WIDTH = 56;
/** Larger than life, so that the balls read on a phone. */
export const RADIUS = 4;
export const CUSHION_DEPTH = 4.5;
export const HEAD_STRING = -HALF_LENGTH / 2;
export const FOOT_SPOT: Vec = { x: HALF_LENGTH / 2, y: 0 };
export const CUE = 0;
export const EIGHT = 8;

/** How far from a pocket's middle the cushion's nose begins. */
const CORNER_JAW = 11.6;
const SIDE_JAW = 9.2;

export interface Ball extends Disc {
  number: number;
  /** The velocity at which its spin alone would roll it. Where that differs, it slides. */
  rollX: number;
  rollY: number;
  /** Spin about the upright axis, as the speed of its equator, clockwise. */
  side: number;
}

const LONG_RAIL: Vec[] = [
  { x: SIDE_JAW - 1.6, y: -HALF_WIDTH - CUSHION_DEPTH },
  { x: SIDE_JAW, y: -HALF_WIDTH },
  { x: HALF_LENGTH - CORNER_JAW, y: -HALF_WIDTH },
  { x: HALF_LENGTH - CORNER_JAW + 5.2, y: -HALF_WIDTH - CUSHION_DEPTH },
];
const END_RAIL: Vec[] = [
  { x: HALF_LENGTH + CUSHION_DEPTH, y: -HALF_WIDTH + CORNER_JAW - 5.2 },
  { x: HALF_LENGTH, y: -HALF_WIDTH + CORNER_JAW },
  { x: HALF_LENGTH, y: HALF_WIDTH - CORNER_JAW },
  { x: HALF_LENGTH + CUSHION_DEPTH, y: HALF_WIDTH - CORNER_JAW + 5.2 },
];
const mirrored = (rail: Vec[]): Vec[] => rail.map(({ x, y }) => ({ x: -x, y })).toReversed();
const opposite = (rail: Vec[]): Vec[] => rail.map(({ x, y }) => ({ x: -x, y: -y }));

/** Each rail is a jaw, a nose and another jaw. */
export const RAILS = [LONG_RAIL, mirrored(LONG_RAIL), END_RAIL].flatMap((rail) => [
  rail,
  opposite(rail),
]);

export const TABLE: Table = {
  cushions: RAILS.flatMap(cushionsAlong),
  pockets: [-1, 1].flatMap((side) => [
    { x: -HALF_LENGTH - 1.2, y: side * (HALF_WIDTH + 1.2), radius: 7.2 },
    { x: 0, y: side * (HALF_WIDTH + 6), radius: 6.8 },
    { x: HALF_LENGTH + 1.2, y: side * (HALF_WIDTH + 1.2), radius: 7.2 },
  ]),
  discBounce: 0.96,
  cushionBounce: 0.88,
};

export function ballAt(number: number, { x, y }: Vec): Ball {
  return {
    number,
    x,
    y,
    vx: 0,
    vy: 0,
    radius: RADIUS,
    mass: 1,
    pocket: null,
    rollX: 0,
    rollY: 0,
    side: 0,
  };
}

/** In order of number. The 8 is in the middle, with a solid and a stripe at the back corners. */
export function rack(rng: Rng): Ball[] {
  const [solid, stripe] = [rng.int(1, 7), rng.int(9, 15)];
  const rest = rng.shuffled(
    range(16).filter((number) => ![CUE, EIGHT, solid, stripe].includes(number)),
  );
  const order = [...rest.slice(0, 4), EIGHT, ...rest.slice(4, 9), solid, ...rest.slice(9), stripe];
  const spacing = 2 * RADIUS + 0.03;
  const spots = range(5).flatMap((row) =>
    range(row + 1).map((place) => ({
      // No rack is perfect, and the hairline gaps are why no two breaks are alike.
      x: FOOT_SPOT.x + row * spacing * 0.8661 + rng.range(-0.01, 0.01),
      y: (place - row / 2) * spacing + rng.range(-0.01, 0.01),
    })),
  );
  const racked = range(15).map((index) => ballAt(index + 1, at(spots, order.indexOf(index + 1))));
  return [ballAt(CUE, { x: HEAD_STRING - 6, y: 0 }), ...racked];
}

export function canPlaceCueBall(
  balls: readonly Ball[],
  spot: Vec,
  behindHeadString: boolean,
): boolean {
  const furthest = behindHeadString ? HEAD_STRING : HALF_LENGTH - RADIUS;
  const onCloth =
    spot.x >= RADIUS - HALF_LENGTH && spot.x <= furthest && Math.abs(spot.y) <= HALF_WIDTH - RADIUS;
  return onCloth && isVacant(balls.slice(1), spot, RADIUS);
}

/** Puts a potted ball back on the long line, at the first free place from `x` outwards. */
export function respot(balls: Ball[], number: number, x: number): void {
  const spots = range(160).map((step) => ({
    x: x + (step < 50 ? step : 50 - step) * Math.sign(x),
    y: 0,
  }));
  balls[number] = ballAt(
    number,
    spots.find((spot) => isVacant(balls, spot, RADIUS)) ?? { x, y: 0 },
  );
}
