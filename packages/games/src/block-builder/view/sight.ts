/** Which block lies under a point of the stage. */
import { type Point, Vector3 } from '@playloft/engine/3d';
import { DEGREE, type Vec } from '@playloft/engine/rules';
import type { Size } from '@playloft/engine/stage';
import { AIR } from '../blocks';
import { blockAt, type Columns } from '../island';
import { REACH } from '../rules';

export const DEGREES = 84;
const AXES = ['x', 'y', 'z'] as const;

export interface Gaze {
  yaw: number;
  pitch: number;
}

export function wayOf({ yaw, pitch }: Gaze): Vector3 {
  return new Vector3(
    Math.cos(yaw) * Math.cos(pitch),
    Math.sin(pitch),
    Math.sin(yaw) * Math.cos(pitch),
  );
}

export function rayThrough(point: Vec, gaze: Gaze, { width, height }: Size): Vector3 {
  const unit = (2 * Math.tan((DEGREES * DEGREE) / 2)) / Math.hypot(width, height);
  return wayOf(gaze)
    .addScaledVector(wayOf({ yaw: gaze.yaw + Math.PI / 2, pitch: 0 }), (point.x - width / 2) * unit)
    .addScaledVector(
      wayOf({ ...gaze, pitch: gaze.pitch + Math.PI / 2 }),
      (height / 2 - point.y) * unit,
    )
    .normalize();
}

/** The first block within reach, and the empty cell before it. It steps from cell to cell. */
export function pick(
  columns: Columns,
  eye: Point,
  ray: Point,
): { solid: Point; empty: Point } | undefined {
  const cell = { x: Math.floor(eye.x), y: Math.floor(eye.y), z: Math.floor(eye.z) };
  const metresOut = (axis: keyof Point): number =>
    ray[axis] === 0 ? Infinity : (cell[axis] + Number(ray[axis] > 0) - eye[axis]) / ray[axis];
  for (;;) {
    const axis = AXES.reduce((first, other) =>
      metresOut(other) < metresOut(first) ? other : first,
    );
    if (metresOut(axis) > REACH) return undefined;
    const empty = { ...cell };
    cell[axis] += Math.sign(ray[axis]);
    if (blockAt(columns, cell.x, cell.y, cell.z) !== AIR) return { solid: cell, empty };
  }
}
