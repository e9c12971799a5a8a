/** The 121 holes of a six-pointed star. Corner 0 is at the bottom, and the rest follow clockwise. */
import { at, range } from '@playloft/engine/rules';

export const EMPTY = -1;

/** Three coordinates that add up to nothing. */
type Cube = readonly [number, number, number];

const SPAN = range(17).map((step) => step - 8);

export const CUBES = SPAN.flatMap((row) =>
  SPAN.map((along): Cube => [along, row, -along - row]),
).filter((cube) => cube.every((part) => part >= -4) || cube.every((part) => part <= 4));
export const HOLES = range(CUBES.length);

const holeAt = ([along, row]: Cube): number =>
  CUBES.findIndex((cube) => cube[0] === along && cube[1] === row);
const turned = ([along, row, third]: Cube): Cube => [-row, -third, -along];

function sixTurnsOf(cube: Cube): Cube[] {
  const turns = [cube];
  while (turns.length < 6) turns.push(turned(at(turns, turns.length - 1)));
  return turns;
}

/** By hole and corner: the hole that it becomes when the star is turned by that many corners. */
export const TURNED = CUBES.map((cube) => sixTurnsOf(cube).map(holeAt));

/** By hole and direction, or -1 beyond the edge. */
const NEXT = CUBES.map(([along, row]) =>
  sixTurnsOf([1, 0, -1]).map(([x, y]) => holeAt([along + x, row + y, 0])),
);

export function stepsBetween(one: number, other: number): number {
  const [from, to] = [at(CUBES, one), at(CUBES, other)];
  return Math.max(Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1]), Math.abs(from[2] - to[2]));
}

export const TIPS = at(TURNED, holeAt([-4, 8, -4]));
export const CAMPS = TIPS.map((tip) => HOLES.filter((hole) => stepsBetween(hole, tip) < 4));

export const opposite = (corner: number): number => (corner + 3) % 6;

/** By the number of players, the corners that they begin in. */
const CORNERS = [[], [], [0, 3], [0, 2, 4], [0, 1, 3, 4], [0, 1, 2, 3, 4], range(6)];

export function cornersFor(sides: number): number[] {
  return at(CORNERS, sides);
}

/** Each hole that a marble can reach, with the hole that it would come from. */
export function routesFrom(holes: readonly number[], start: number): Map<number, number> {
  const routes = new Map([[start, start]]);
  for (const from of routes.keys()) {
    at(NEXT, from).forEach((over, way) => {
      const to =
        over >= 0 && over !== start && holes[over] !== EMPTY ? at(at(NEXT, over), way) : -1;
      if (holes[to] === EMPTY && !routes.has(to)) routes.set(to, from);
    });
  }
  routes.delete(start);
  for (const to of at(NEXT, start)) if (holes[to] === EMPTY) routes.set(to, start);
  return routes;
}

export function pathTo(routes: Map<number, number>, to: number): number[] {
  const path = [to];
  for (let from = routes.get(to); from !== undefined; from = routes.get(from)) path.unshift(from);
  return path;
}
