/** Digs a maze in which every key lies before its own door, so that all of it can be reached. */
import { at, maxBy, range, type Rng, type Vec } from '@playloft/engine/rules';
import type { Level } from './levels';

/** Right, down, left and up. A heading is an index into this. */
export const HEADINGS: readonly Vec[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const LOOP_CHANCE = 0.42;
const GEMS_A_ROOM = 0.36;

export interface Plan {
  size: number;
  /** Row by row, with `#` for a wall. */
  tiles: string;
}

export interface Item {
  cell: number;
  kind: 'gem' | 'oil' | 'key';
  /** Which door a key opens. */
  lock: number;
}

export interface Maze extends Plan {
  start: number;
  stairs: number;
  /** The cell of each lock's door. */
  doors: number[];
  items: Item[];
}

export const spotOf = ({ size }: Pick<Plan, 'size'>, cell: number): Vec => ({
  x: cell % size,
  y: Math.floor(cell / size),
});
export const isOpen = ({ tiles }: Plan, cell: number): boolean => tiles[cell] === '.';

export function stepFrom({ size }: Pick<Plan, 'size'>, cell: number, heading: number): number {
  const { x, y } = at(HEADINGS, heading);
  return cell + x + y * size;
}

export function exitsOf(plan: Plan, cell: number): number[] {
  return [cell + 1, cell + plan.size, cell - 1, cell - plan.size].filter((next) =>
    isOpen(plan, next),
  );
}

/** Steps from `source` to each cell that can be reached, nearest first. */
export function stepsFrom(
  plan: Plan,
  source: number,
  barred: readonly number[] = [],
): Map<number, number> {
  const steps = new Map([[source, 0]]);
  for (const [cell, count] of steps) {
    for (const next of exitsOf(plan, cell))
      if (!steps.has(next) && !barred.includes(next)) steps.set(next, count + 1);
  }
  return steps;
}

/** From `cell` to the source of `steps`, both included. */
export function wayBack(plan: Plan, steps: Map<number, number>, cell: number): number[] {
  const nearer = exitsOf(plan, cell).find((next) => steps.get(next) === (steps.get(cell) ?? 0) - 1);
  return nearer === undefined ? [cell] : [cell, ...wayBack(plan, steps, nearer)];
}

function dig(plan: Plan, cell: number): void {
  plan.tiles = `${plan.tiles.slice(0, cell)}.${plan.tiles.slice(cell + 1)}`;
}

function isInside(plan: Plan, cell: number): boolean {
  const { x, y } = spotOf(plan, cell);
  return Math.min(x, y) > 0 && Math.max(x, y) < plan.size - 1;
}

function burrow(plan: Plan, room: number, rng: Rng): void {
  dig(plan, room);
  for (const heading of rng.shuffled(range(4))) {
    const wall = stepFrom(plan, room, heading);
    const beyond = stepFrom(plan, wall, heading);
    if (!isInside(plan, wall) || isOpen(plan, beyond)) continue;
    dig(plan, wall);
    burrow(plan, beyond, rng);
  }
}

/** Opens walls to give ways round a ghost, but never a way round a door. */
function addLoops(plan: Plan, zones: readonly number[][], rng: Rng): void {
  const zoneOf = (cell: number): number => zones.findIndex((zone) => zone.includes(cell));
  for (const wall of range(plan.tiles.length)) {
    const { x, y } = spotOf(plan, wall);
    if (isOpen(plan, wall) || !isInside(plan, wall) || (x + y) % 2 === 0) continue;
    const across = x % 2 === 0 ? 1 : plan.size;
    const endsBlind = [wall - across, wall + across].some(
      (room) => exitsOf(plan, room).length === 1,
    );
    if (
      zoneOf(wall - across) === zoneOf(wall + across) &&
      rng.chance(endsBlind ? 2 * LOOP_CHANCE : LOOP_CHANCE / 2)
    )
      dig(plan, wall);
  }
}

export function digMaze({ size, doors: locks }: Level, rng: Rng): Maze {
  const plan = { size, tiles: '#'.repeat(size * size) };
  const start = size * (size - 2) + 1;
  burrow(plan, start, rng);
  const steps = stepsFrom(plan, start);
  const stairs = [...steps.keys()].at(-1) ?? start;
  const route = wayBack(plan, steps, stairs).reverse();
  // Odd steps of the route fall between rooms, where a door has a wall on each side.
  const doors = range(locks).map((lock) =>
    at(route, 2 * Math.floor(((lock + 1.3) / (locks + 1.3)) * (route.length / 2)) + 1),
  );
  const zones = range(locks + 1).map((lock) => [
    ...stepsFrom(plan, start, doors.slice(lock)).keys(),
  ]);
  addLoops(plan, zones, rng);

  const rooms = rng.shuffled(
    [...steps]
      .filter(([cell, count]) => count % 2 === 0 && cell !== start && cell !== stairs)
      .map(([cell]) => cell),
  );
  const items: Item[] = doors.map((door, lock) => {
    const fromDoor = stepsFrom(plan, door);
    const fresh = rooms.filter(
      (room) => at(zones, lock).includes(room) && !zones[lock - 1]?.includes(room),
    );
    return { cell: maxBy(fresh, (room) => fromDoor.get(room) ?? 0) ?? start, kind: 'key', lock };
  });
  const spare = rooms.filter((room) => items.every(({ cell }) => cell !== room));
  const flasks = Math.floor(size / 5);
  spare
    .slice(0, flasks + Math.ceil(rooms.length * GEMS_A_ROOM))
    .forEach((cell, index) => items.push({ cell, kind: index < flasks ? 'oil' : 'gem', lock: 0 }));
  return { ...plan, start, stairs, doors, items };
}
