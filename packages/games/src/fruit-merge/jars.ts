/** A jar's rim is at y = 0, and its middle at x = 0. */
import { PI, range, type Vec, vec } from '@playloft/engine/rules';

export interface Jar {
  /** The inside of the glass, from the left of the rim to the right. */
  wall: Vec[];
  /** Glass beads that the fruit must find its way round. */
  beads: Vec[];
}

export const DEPTH = 250;
export const HALF_WIDTH = 186;
export const BEAD_RADIUS = 9;

function curve(centre: Vec, radius: number, steps: number): Vec[] {
  return range(steps + 1).map((step) =>
    vec.add(centre, vec.fromAngle(PI - (step * PI) / 2 / steps, radius)),
  );
}

function jarOf(leftHalf: Vec[], beads: Vec[] = []): Jar {
  return { wall: [...leftHalf, ...leftHalf.map(({ x, y }) => ({ x: -x, y })).toReversed()], beads };
}

const RIM = { x: -HALF_WIDTH, y: 0 };
const PLAIN = [RIM, ...curve({ x: 22 - HALF_WIDTH, y: DEPTH - 22 }, 22, 2)];

export const JARS = {
  plain: jarOf(PLAIN),
  bowl: jarOf([RIM, ...curve({ x: 150 - HALF_WIDTH, y: DEPTH - 150 }, 150, 6)]),
  vase: jarOf([RIM, { x: -126, y: 150 }, { x: -146, y: DEPTH - 16 }, { x: -130, y: DEPTH }]),
  beaded: jarOf(PLAIN, [
    { x: BEAD_RADIUS - HALF_WIDTH, y: 110 },
    { x: HALF_WIDTH - BEAD_RADIUS, y: 160 },
    { x: 0, y: DEPTH - BEAD_RADIUS },
  ]),
} satisfies Record<string, Jar>;

export type JarId = keyof typeof JARS;
