/** How craft move, and how near two of them will come. */
import { range, vec, type Vec } from '@playloft/engine/rules';
import { type Craft, type Kind, SKY } from './state';

/** Speeds are in units a tick. */
export const KINDS: Record<Kind, { speed: number; radius: number; fare: number }> = {
  prop: { speed: 0.55, radius: 13, fare: 100 },
  jet: { speed: 0.85, radius: 14, fare: 120 },
  copter: { speed: 0.4, radius: 12, fare: 100 },
  seaplane: { speed: 0.5, radius: 13, fare: 110 },
  airship: { speed: 0.27, radius: 22, fare: 200 },
};
export const MIDDLE = { x: SKY.width / 2, y: SKY.height / 2 };
export const FORECAST = { steps: 14, stepTicks: 12 };
/** Within this of the edge, a craft with no path banks back. */
const EDGE = 26;
const BANKING = 0.03;

export function isAloft({ dueIn, rolledTicks }: Craft): boolean {
  return dueIn === 0 && rolledTicks === 0;
}

export function fly(craft: Craft, ticks = 1): void {
  let reach = KINDS[craft.kind].speed * ticks;
  for (let [next] = craft.path; next; [next] = craft.path) {
    const gap = vec.distance(craft, next);
    if (gap > 0) craft.ahead = vec.normalize(vec.subtract(next, craft));
    if (gap > reach) break;
    Object.assign(craft, craft.path.shift());
    reach -= gap;
  }
  const isAtEdge =
    Math.abs(craft.x - MIDDLE.x) > MIDDLE.x - EDGE ||
    Math.abs(craft.y - MIDDLE.y) > MIDDLE.y - EDGE;
  const inward = vec.normalize(vec.subtract(MIDDLE, craft));
  if (craft.path.length === 0 && isAtEdge && vec.dot(craft.ahead, inward) < 0.7)
    craft.ahead = vec.rotate(
      craft.ahead,
      BANKING * ticks * (vec.cross(craft.ahead, inward) < 0 ? -1 : 1),
    );
  Object.assign(craft, vec.add(craft, vec.scale(craft.ahead, reach)));
}

/** Where it will be at each step of the next few seconds, until it lands. */
export function forecastOf(craft: Craft): Vec[] {
  const ghost = { ...craft, path: [...craft.path] };
  return range(FORECAST.steps).flatMap((step) => {
    if (ghost.isCleared && ghost.path.length === 0) return [];
    if ((step + 1) * FORECAST.stepTicks > craft.dueIn) fly(ghost, FORECAST.stepTicks);
    return { x: ghost.x, y: ghost.y };
  });
}

/** The first step at which two forecasts come within a distance, or -1. */
export function meetingOf(one: readonly Vec[], other: readonly Vec[], within: number): number {
  return one.findIndex((place, step) => {
    const theirs = other[step];
    return theirs !== undefined && vec.distance(place, theirs) < within;
  });
}
