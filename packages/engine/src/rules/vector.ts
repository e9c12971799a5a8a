/** Points and directions in the plane. Every function returns a new value. */
import { atan2, clamp, cos, lerp, sin } from './maths';

export interface Vec {
  x: number;
  y: number;
}

export function add(a: Vec, b: Vec): Vec {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Vec, b: Vec): Vec {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function scale(a: Vec, factor: number): Vec {
  return { x: a.x * factor, y: a.y * factor };
}

export function dot(a: Vec, b: Vec): number {
  return a.x * b.x + a.y * b.y;
}

export function cross(a: Vec, b: Vec): number {
  return a.x * b.y - a.y * b.x;
}

export function length(a: Vec): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: Vec, b: Vec): number {
  return length(subtract(a, b));
}

/** The same direction at length 1. Zero stays zero. */
export function normalize(a: Vec): Vec {
  return scale(a, 1 / (length(a) || 1));
}

export function mix(from: Vec, to: Vec, amount: number): Vec {
  return { x: lerp(from.x, to.x, amount), y: lerp(from.y, to.y, amount) };
}

export function fromAngle(angle: number, size = 1): Vec {
  return { x: cos(angle) * size, y: sin(angle) * size };
}

export function angleOf(a: Vec): number {
  return atan2(a.y, a.x);
}

export function rotate(a: Vec, angle: number): Vec {
  const turn = fromAngle(angle);
  return { x: a.x * turn.x - a.y * turn.y, y: a.x * turn.y + a.y * turn.x };
}

export function nearestOnSegment(point: Vec, from: Vec, to: Vec): Vec {
  const along = subtract(to, from);
  const share = dot(subtract(point, from), along) / (dot(along, along) || 1);
  return mix(from, to, clamp(share, 0, 1));
}
