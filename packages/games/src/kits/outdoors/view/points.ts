/** Between the rules' flat plan and the scene. */
import type { Point } from '@playloft/engine/3d';
import { lerp, type Vec } from '@playloft/engine/rules';

export function flat({ x, z }: Point): Vec {
  return { x, y: z };
}

export function raised({ x, y }: Vec, height: number): Point {
  return { x, y: height, z: y };
}

/** Closes on a goal at the same pace, whatever the frame rate. */
export function chase(value: number, goal: number, elapsedMs: number, lagMs: number): number {
  return lerp(goal, value, Math.exp(-elapsedMs / lagMs));
}
