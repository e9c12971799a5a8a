/** A table with six pockets, in centimetres from the centre spot. Its head is at -x. */
import type { Vec } from '@playloft/engine/rules';
import { cushionsAlong, type Disc, type Table } from '../table/table';

export const HALF_LENGTH = 112;
export const HALF_WIDTH = 56;
export const CUSHION_DEPTH = 4.5;
export const CUE = 0;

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

export function ballOf(number: number, { x, y }: Vec, radius: number): Ball {
  return {
    number,
    x,
    y,
    vx: 0,
    vy: 0,
    radius,
    mass: 1,
    pocket: null,
    rollX: 0,
    rollY: 0,
    side: 0,
  };
}
