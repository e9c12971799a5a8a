/** Rotations in three dimensions, and the eye that looks at the cube. */
import { at, type Vec } from '@playloft/engine/rules';
import type { Size } from '@playloft/engine/stage';
import { dot, NORMALS, type Triple } from '../cube';

/** Where the cube's x, y and z axes point, as the player sees them. */
export type Orientation = readonly [Triple, Triple, Triple];

/** The eye's distance, in cube widths. */
const EYE_DISTANCE = 4.2;

export function plus(a: Triple, b: Triple, times = 1): Triple {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function cross(a: Triple, b: Triple): Triple {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function axisOf(axis: number): Triple {
  return at(NORMALS, 2 * axis);
}

/** Anticlockwise about a unit axis. */
export function rotated(point: Triple, axis: Triple, angle: number): Triple {
  const along = plus([0, 0, 0], axis, dot(point, axis));
  return plus(
    plus(along, plus(point, along, -1), Math.cos(angle)),
    cross(axis, point),
    Math.sin(angle),
  );
}

export function spun([x, y, z]: Orientation, axis: Triple, angle: number): Orientation {
  return [rotated(x, axis, angle), rotated(y, axis, angle), rotated(z, axis, angle)];
}

export function seen([x, y, z]: Orientation, point: Triple): Triple {
  return plus(plus(plus([0, 0, 0], x, point[0]), y, point[1]), z, point[2]);
}

/** Up, front and right in view. */
export const AT_REST = spun(
  spun([axisOf(0), axisOf(1), axisOf(2)], axisOf(1), -0.62),
  axisOf(0),
  0.52,
);

export interface Eye {
  size: number;
  orientation: Orientation;
  centre: Vec;
  /** Stage units for each of the cube's. */
  zoom: number;
}

export function eyeFor(stage: Size, size: number, orientation: Orientation): Eye {
  const room = Math.min(stage.width * 1.02, stage.height * 0.88);
  return {
    size,
    orientation,
    centre: { x: stage.width / 2, y: stage.height * 0.48 },
    zoom: room / (3.55 * size),
  };
}

export function eyePoint({ size }: Eye): Triple {
  return [0, 0, 2 * size * EYE_DISTANCE];
}

export function project(eye: Eye, point: Triple): Vec {
  const [x, y, z] = seen(eye.orientation, point);
  const nearness = eye.zoom / (1 - z / eyePoint(eye)[2]);
  return { x: eye.centre.x + x * nearness, y: eye.centre.y - y * nearness };
}

/** Above zero when a surface at `point` faces the eye. */
export function facing(eye: Eye, point: Triple, normal: Triple): number {
  return dot(plus(eyePoint(eye), seen(eye.orientation, point), -1), seen(eye.orientation, normal));
}
