/** One-point perspective, looking level along z. */
import type { Vec } from '@playloft/engine/rules';
import { type Pen, placed } from '@playloft/engine/stage';
import type { Point } from '../space';

export interface Lens {
  /** The vanishing point. */
  horizon: Vec;
  /** Stage units to the metre at a depth. */
  scaleAt(z: number): number;
  project(this: void, point: Point): Vec;
  /** The point at a depth that appears at a spot on the stage. */
  unproject(spot: Vec, z: number): Point;
  /** Runs `paint` with the pen at a point, in metres, with y down as usual. */
  at(pen: Pen, point: Point, paint: () => void): void;
}

const NEAREST_METRES = 0.5;

export function createLens(eye: Point, horizon: Vec, focalLength: number): Lens {
  const scaleAt = (z: number): number => focalLength / Math.max(NEAREST_METRES, z - eye.z);
  const project = ({ x, y, z }: Point): Vec => ({
    x: horizon.x + (x - eye.x) * scaleAt(z),
    y: horizon.y - (y - eye.y) * scaleAt(z),
  });
  return {
    horizon,
    scaleAt,
    project,
    unproject: (spot, z) => ({
      x: eye.x + (spot.x - horizon.x) / scaleAt(z),
      y: eye.y - (spot.y - horizon.y) / scaleAt(z),
      z,
    }),
    at: (pen, point, paint) => placed(pen, { ...project(point), scale: scaleAt(point.z) }, paint),
  };
}
