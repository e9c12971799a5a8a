/** Where things are in a lane at any tick, and what that means for a hedgehog. */
import { clamp } from '@playloft/engine/rules';
import { EDGE, type Hop, type Lane, type Mishap, type Mover, type Place } from './state';

/** How near a vehicle may come to her middle, and how far past a log's end she still holds on. */
const GIRTH = 0.2;
const GRIP = 0.4;
const DIVE = { everyTicks: 330, underTicks: 70, sinkingTicks: 70 };

export function placeOfMover({ speed, lap }: Lane, { x }: Mover, ticks: number): number {
  return ((((x + speed * ticks + lap / 2) % lap) + lap) % lap) - lap / 2;
}

/** From 0 at the surface to 1 when it is gone. Every other raft of turtles dives. */
export function depthOf(lane: Lane, mover: Mover, ticks: number): number {
  const index = lane.movers.indexOf(mover);
  if (mover.kind !== 'turtles' || index % 2 === 0) return 0;
  const fromDeepest = Math.abs(((ticks + 97 * index) % DIVE.everyTicks) - DIVE.everyTicks / 2);
  return clamp(1 - (fromDeepest - DIVE.underTicks / 2) / DIVE.sinkingTicks, 0, 1);
}

/** From `x` to the nearest mover that is there to be met. Below nought it is within one. */
export function clearanceOf(lane: Lane, x: number, ticks: number): number {
  let nearest = Infinity;
  for (const mover of lane.movers) {
    if (depthOf(lane, mover, ticks) < 1)
      nearest = Math.min(
        nearest,
        Math.abs(placeOfMover(lane, mover, ticks) - x) - mover.length / 2,
      );
  }
  return nearest;
}

export function isWater({ surface }: Lane): boolean {
  return surface === 'river' || surface === 'lilies';
}

export function mishapAt(lane: Lane, x: number, ticks: number, margin = 0): Mishap | undefined {
  const clearance = clearanceOf(lane, x, ticks);
  if (isWater(lane)) return clearance > GRIP - margin ? 'water' : undefined;
  return clearance < GIRTH + margin ? 'traffic' : undefined;
}

/** Where a hop lands, unless a tree or the edge is in the way. */
export function landingOf(lanes: readonly Lane[], { x, row }: Place, hop: Hop): Place | undefined {
  const across = x + Number(hop === 'right') - Number(hop === 'left');
  const onward = row + Number(hop === 'up') - Number(hop === 'down');
  const lane = lanes[onward];
  if (!lane || Math.abs(across) > EDGE + 0.5) return undefined;
  const column = clamp(lane.surface === 'river' ? across : Math.floor(across + 0.5), -EDGE, EDGE);
  return lane.trees.includes(column) ? undefined : { x: column, row: onward };
}

/** The stream takes her along, as far as the edge. */
export function carried(lane: Lane, x: number, ticks: number): number {
  return lane.surface === 'river' ? clamp(x + lane.speed * ticks, -EDGE, EDGE) : x;
}
