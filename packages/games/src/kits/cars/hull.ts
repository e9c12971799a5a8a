/** The turned rectangles that vehicles and obstacles occupy, and how two of them collide. */
import { type Vec, vec } from '@playloft/engine/rules';

export interface Pose extends Vec {
  /** Where the nose points: 0 is east, and it grows clockwise. */
  angle: number;
}

export interface Footprint {
  length: number;
  width: number;
}

export interface Hull extends Pose, Footprint {
  /** The unit vector of `angle`, kept since every test needs it. */
  ahead: Vec;
}

export interface Contact {
  /** The shortest way out, for the first hull. */
  normal: Vec;
  depth: number;
}

export function hullOf({ x, y, angle }: Pose, { length, width }: Footprint): Hull {
  return { x, y, angle, length, width, ahead: vec.fromAngle(angle) };
}

export function rightOf({ x, y }: Vec): Vec {
  return { x: -y, y: x };
}

/** A point of the world, so far ahead of a pose and so far to its right. */
export function pointOn(pose: Pose, ahead: number, right = 0): Vec {
  return vec.add(pose, vec.rotate({ x: ahead, y: right }, pose.angle));
}

/** How far a hull extends from its centre along a unit axis. */
export function reachOf({ ahead, length, width }: Hull, axis: Vec): number {
  return (Math.abs(vec.dot(ahead, axis)) * length + Math.abs(vec.cross(ahead, axis)) * width) / 2;
}

/** By the separating axis theorem: two rectangles overlap unless a side of one parts them. */
export function contactOf(first: Hull, second: Hull): Contact | undefined {
  const apart = vec.subtract(first, second);
  let least: Contact | undefined;
  for (const axis of [second.ahead, rightOf(second.ahead), first.ahead, rightOf(first.ahead)]) {
    const gap = vec.dot(apart, axis);
    const depth = reachOf(first, axis) + reachOf(second, axis) - Math.abs(gap);
    if (depth <= 0) return undefined;
    if (!least || depth < least.depth) least = { normal: vec.scale(axis, gap < 0 ? -1 : 1), depth };
  }
  return least;
}
