/** How a crowd stands. `x` is along the road and `z` across it, in metres. */
import { clamp, cos, range, sin } from '@playloft/engine/rules';

export const HALF_ROAD = 4.5;
/** A larger crowd has no more figures: each then stands for several. */
export const MOST_FIGURES = 60;
const GOLDEN_ANGLE = 2.39996;
const SPACING = 0.26;

/** Like the seeds of a sunflower, drawn out along the road. */
export const PLACES = range(MOST_FIGURES).map((index) => ({
  x: 1.55 * SPACING * Math.sqrt(index) * cos(index * GOLDEN_ANGLE),
  z: SPACING * Math.sqrt(index) * sin(index * GOLDEN_ANGLE),
}));

export const figuresOf = (count: number): number => Math.min(MOST_FIGURES, count);

/** The nearest place to `z` at which the whole crowd is on the road. */
export function onRoad(z: number, count: number): number {
  const room = HALF_ROAD - 0.2 - SPACING * Math.sqrt(figuresOf(count));
  return clamp(z, -room, room);
}

/** How many of a crowd round `z` are to the left of an edge. */
export function leftOf(edge: number, count: number, z: number): number {
  const figures = figuresOf(count);
  const left = PLACES.filter((place, index) => index < figures && z + place.z < edge).length;
  return figures === 0 ? 0 : Math.round((count * left) / figures);
}
