/** Points in space, in metres: x to the right, y up from the ground, and z away from the player. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** `from`, moved by `times` a step. */
export function moved(from: Point, step: Point, times: number): Point {
  return { x: from.x + step.x * times, y: from.y + step.y * times, z: from.z + step.z * times };
}

export function between(from: Point, to: Point, share: number): Point {
  return moved(from, moved(to, from, -1), share);
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
