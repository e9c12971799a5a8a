/** The 15 x 15 board, measured in squares from its middle. Red's yard is at the bottom left. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import { type Camera, createCamera, type Rect, rect, type StageSize } from '@playloft/engine/stage';
import { HOME, LAST_TRACK_PLACE, SQUARES_A_SIDE, YARD } from '../track';

export const HALF_BOARD = 7.5;
export const RIM = 0.28;
export const YARD_CENTRE: Vec = { x: -4.5, y: 4.5 };
export const NESTS: Vec[] = [-1, 1].flatMap((y) =>
  [-1, 1].map((x) => vec.add(YARD_CENTRE, { x: x * 1.05, y: y * 1.05 })),
);
export const DIE_SIZE = 46;

/** Red's quarter of the track, from its start square. The other three are this one turned. */
const QUARTER: Vec[] = [
  ...range(5).map((step) => ({ x: -1, y: 6 - step })),
  ...range(6).map((step) => ({ x: -2 - step, y: 1 })),
  { x: -7, y: 0 },
  { x: -7, y: -1 },
];

export function turned(point: Vec, quarters: number): Vec {
  return vec.rotate(point, (quarters * Math.PI) / 2);
}

export function spotOf(seat: number, token: number, place: number): Vec {
  if (place === YARD) return turned(at(NESTS, token), seat);
  if (place === HOME) return turned({ x: (token - 1.5) * 0.5, y: 1.1 }, seat);
  if (place > LAST_TRACK_PLACE) return turned({ x: 0, y: 7 + LAST_TRACK_PLACE - place }, seat);
  return turned(at(QUARTER, place % SQUARES_A_SIDE), seat + Math.floor(place / SQUARES_A_SIDE));
}

export interface Layout {
  camera: Camera;
  plateOf(seat: number): Rect;
  dieOf(seat: number): Vec;
}

/** Each player sits beside their own yard, and the die goes round to them. */
export function layoutFor({ width, height, portrait }: StageSize): Layout {
  const side = portrait ? Math.min(width - 6, height - 130) : Math.min(height - 14, width - 316);
  const middle = { x: width / 2, y: height / 2 };
  const beside = (seat: number, x: number, y: number): Vec => {
    const corner = turned({ x: -1, y: 1 }, seat);
    return { x: middle.x + corner.x * x, y: middle.y + corner.y * y };
  };
  const plateWidth = portrait ? side / 2 - 58 : 138;
  return {
    camera: createCamera({
      focus: { x: 0, y: 0 },
      at: middle,
      zoom: side / (2 * (HALF_BOARD + RIM)),
    }),
    plateOf(seat) {
      const { x, y } = portrait
        ? beside(seat, (side - plateWidth) / 2, side / 2 + 38)
        : beside(seat, side / 2 + 79, side / 2 - 30);
      return rect(x - plateWidth / 2, y - 21, plateWidth, 42);
    },
    dieOf: (seat) =>
      portrait ? beside(seat, 28, side / 2 + 38) : beside(seat, side / 2 + 79, side / 2 - 100),
  };
}
