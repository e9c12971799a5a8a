import { range, type Vec } from '@playloft/engine/rules';

/** Points a unit apart, in rows, that fill a hexagon of this many rings round the origin. */
export function hexagonOf(rings: number): Vec[] {
  const span = range(2 * rings + 1).map((step) => step - rings);
  return span.flatMap((row) =>
    span.flatMap((column) =>
      Math.abs(row + column) > rings ? [] : { x: column + row / 2, y: (row * Math.sqrt(3)) / 2 },
    ),
  );
}
