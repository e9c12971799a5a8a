/** The claw flies straight, and glances off a wall as a ball would. */
import { cos, DEGREE, sin, vec, type Vec } from '@playloft/engine/rules';
import { placeOf, SORTS } from './pit';
import { type Claw, DEPTH, type Find, HALF_WIDTH, type State } from './state';

export const SHORTEST = 34;
export const WIDEST_SWING = 66 * DEGREE;
export const CAST_SPEED = 6.5;
const GRASP = 7;

type Line = Pick<Claw, 'angle' | 'length'>;

export function isPastWall({ angle, length }: Line): boolean {
  return Math.abs(sin(angle) * length) > HALF_WIDTH;
}

export function tipOf(line: Line): Vec {
  const x = sin(line.angle) * line.length;
  return {
    x: isPastWall(line) ? Math.sign(x) * 2 * HALF_WIDTH - x : x,
    y: cos(line.angle) * line.length,
  };
}

/** From the winch to the claw. */
export function pathOf(line: Line): Vec[] {
  const bend = isPastWall(line)
    ? [tipOf({ ...line, length: HALF_WIDTH / Math.abs(sin(line.angle)) })]
    : [];
  return [{ x: 0, y: 0 }, ...bend, tipOf(line)];
}

/** It has met the floor, or the second wall. */
export function isSpent(line: Line): boolean {
  return tipOf(line).y > DEPTH || Math.abs(sin(line.angle) * line.length) > 3 * HALF_WIDTH;
}

export function findAt(finds: readonly Find[], tip: Vec, ticksLeft: number): Find | undefined {
  return finds.find((find) => {
    const reach = SORTS[find.kind].radius + GRASP;
    return Math.abs(find.y - tip.y) < reach && vec.distance(placeOf(find, ticksLeft), tip) < reach;
  });
}

/** Where a cast at this angle would end, and on what. */
export function foresee(
  { finds, ticksLeft }: State,
  angle: number,
): { line: Line; find: Find | undefined } {
  for (let ticks = 1; ; ticks += 1) {
    const line = { angle, length: SHORTEST + CAST_SPEED * ticks };
    const find = findAt(finds, tipOf(line), ticksLeft - ticks);
    if (find || isSpent(line)) return { line, find };
  }
}
