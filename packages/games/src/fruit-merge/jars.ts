/** A jar's rim is at y = 0, and its middle at x = 0. */
import { PI, range, type Vec, vec } from '@playloft/engine/rules';

export interface Jar {
  /** The inside of the glass, from the left of the rim to the right. */
  wall: Vec[];
  /** Glass beads that the fruit must find its way round. */
  beads: Vec[];
}

export const DEPTH = 320;
export const HALF_WIDTH = 140;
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
  bowl: jarOf([RIM, ...curve({ x: -12, y: DEPTH - 128 }, 128, 6)]),
  vase: jarOf([RIM, { x: -96, y: 190 }, { x: -112, y: DEPTH - 16 }, { x: -98, y: DEPTH }]),
  beaded: jarOf(PLAIN, [
    { x: -131, y: 150 },
    { x: 131, y: 210 },
    { x: 0, y: DEPTH - BEAD_RADIUS },
  ]),
} satisfies Record<string, Jar>;

export type JarId = keyof typeof JARS;
