import type { Object3D } from 'three';

/** In metres. Y is up. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A model faces +x, with its right side towards +z. Angles are in radians. */
export interface Pose extends Point {
  /** Clockwise from above, so it is the angle of a `Vec` whose y lies along z. */
  yaw?: number;
  /** Raises the nose. */
  pitch?: number;
  /** Leans to the right. */
  roll?: number;
  scale?: number;
  /** Lengthens it from nose to tail. */
  stretch?: number;
}

export function setPose(object: Object3D, pose: Pose): void {
  const { x, y, z, yaw = 0, pitch = 0, roll = 0, scale = 1, stretch = 1 } = pose;
  object.position.set(x, y, z);
  object.rotation.set(roll, -yaw, pitch, 'YZX');
  object.scale.set(scale * stretch, scale, scale);
}
