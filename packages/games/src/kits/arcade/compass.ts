/** Headings as whole numbers, so that steering needs no trigonometry and a move can name one. */
import { at, clamp, range, TAU, vec, type Vec } from '@playloft/engine/rules';

/** Heading 0 is east, and they grow clockwise. */
export const HEADINGS = 120;

const DIRECTIONS = range(HEADINGS).map((heading) => vec.fromAngle(radiansOf(heading)));

export function radiansOf(heading: number): number {
  return (heading * TAU) / HEADINGS;
}

export function wrapHeading(heading: number): number {
  return ((heading % HEADINGS) + HEADINGS) % HEADINGS;
}

export function headingOf(direction: Vec): number {
  return wrapHeading(Math.round((vec.angleOf(direction) * HEADINGS) / TAU));
}

/** The point that lies a distance along a heading. */
export function along(from: Vec, heading: number, distance: number): Vec {
  const { x, y } = at(DIRECTIONS, wrapHeading(heading));
  return { x: from.x + x * distance, y: from.y + y * distance };
}

/** The shorter turn from one heading to another: above zero is clockwise. */
export function turnBetween(from: number, to: number, most = HEADINGS): number {
  return clamp(wrapHeading(to - from + HEADINGS / 2) - HEADINGS / 2, -most, most);
}
