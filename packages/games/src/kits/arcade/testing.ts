import { isAtRest, removeBody, type Space, step } from '@playloft/engine/physics';
import { clone, range } from '@playloft/engine/rules';

/** The most levels from one that brings something new to the next that does, or to the end. */
export function longestLull(
  levels: number,
  elementsAt: (level: number) => readonly unknown[],
): number {
  const seen = new Set<unknown>();
  let [latest, longest] = [1, 0];
  for (const level of range(levels).map((index) => index + 1)) {
    const before = seen.size;
    for (const element of elementsAt(level)) seen.add(element);
    if (seen.size > before) latest = level;
    longest = Math.max(longest, level + 1 - latest);
  }
  return longest;
}

const MOST_SETTLING_TICKS = 600;

/**
 * Leaves a copy of a pile alone for up to ten seconds. One that jitters never comes to rest, and one
 * that explodes throws something up. `floorY` is the depth at which a body has left the scene.
 */
export function settlingOf(
  pile: Space,
  floorY = Infinity,
): { isAtRest: boolean; highestLeap: number } {
  const space = clone(pile);
  const starts = space.bodies.map((body) => ({ body, y: body.y }));
  let highestLeap = 0;
  for (let tick = 0; tick < MOST_SETTLING_TICKS && !isAtRest(space); tick += 1) {
    step(space);
    for (const body of space.bodies.filter(({ y }) => y > floorY)) removeBody(space, body);
    highestLeap = Math.max(highestLeap, ...starts.map(({ body, y }) => y - body.y));
  }
  return { isAtRest: isAtRest(space), highestLeap };
}
