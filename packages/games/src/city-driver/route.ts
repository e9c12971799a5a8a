/** The way through the streets, which the arrows show and the bot follows. */
import { at, cellsAround, maxBy, minBy, vec, type Vec } from '@playloft/engine/rules';
import type { State } from './state';
import { cellOf, CELLS, isBlock, middleOf, type Town, townOf } from './town';

const GRID = { columns: CELLS, rows: CELLS };

/** From each street cell to the goal. */
function stepsTo({ works }: Town, goal: Vec, shortCuts: readonly Vec[]): Map<number, number> {
  const open = shortCuts.map(cellOf);
  const closed = works.map(cellOf);
  const steps = new Map([[cellOf(goal), 0]]);
  for (const [cell, count] of steps) {
    for (const next of cellsAround(GRID, cell)) {
      if (!steps.has(next) && (!isBlock(next) || open.includes(next)) && !closed.includes(next))
        steps.set(next, count + 1);
    }
  }
  return steps;
}

/** The middles of the cells on the way, after the one that she is in. Where two ways are as short, it keeps straight on. */
export function routeOf(
  town: Town,
  from: Vec,
  heading: number,
  goal: Vec,
  shortCuts: readonly Vec[] = [],
): Vec[] {
  const steps = stepsTo(town, goal, shortCuts);
  const route: Vec[] = [];
  let [cell, way] = [cellOf(from), vec.fromAngle(heading)];
  while (cell !== cellOf(goal)) {
    const here = route.length === 0 ? from : middleOf(cell);
    const towards = (next: number): Vec => vec.normalize(vec.subtract(middleOf(next), here));
    const ahead = way;
    // From inside road works, the only way out is back.
    const isShut = (next: number): boolean =>
      !steps.has(cell) &&
      !isBlock(cell) &&
      vec.distance(middleOf(next), from) > vec.distance(middleOf(next), middleOf(cell));
    const best = maxBy(
      cellsAround(GRID, cell),
      (next) =>
        0.9 * vec.dot(ahead, towards(next)) - (isShut(next) ? 999 : (steps.get(next) ?? Infinity)),
    );
    cell = best ?? cellOf(goal);
    way = towards(cell);
    route.push(middleOf(cell));
  }
  return route.length > 0 ? route : [goal];
}

/** Her passenger's door, or else the fare that is handiest. */
function goalOf({ cab, ride, waiting }: State): Vec {
  if (ride) return ride.to;
  const ahead = vec.add(cab, vec.fromAngle(cab.heading, 12));
  return (
    minBy(waiting, ({ from }) => Math.abs(from.x - ahead.x) + Math.abs(from.y - ahead.y)) ??
    at(waiting, 0)
  ).from;
}

export function routeNow(state: State, shortCuts: readonly Vec[] = []): Vec[] {
  return routeOf(townOf(state.level), state.cab, state.cab.heading, goalOf(state), shortCuts);
}
