/** A breadth-first search over pushes, which both makes the puzzles and solves them. */
import type { Position, State, Warehouse } from './state';
import { afterPush, besideOf, isStowed, liveSquares, type Push, reachOf } from './warehouse';

export interface Visit extends Position {
  pushes: number;
  /** The push with which the way to it begins. */
  opening: Push | undefined;
}

const MOST_HINT_VISITS = 12_000;

/** Every position that can be reached with the crates kept on `allowed` squares, the nearest first. */
export function* visitsFrom(
  warehouse: Warehouse,
  { walrus, crates }: Position,
  allowed?: Set<number>,
): Generator<Visit> {
  const queue: Visit[] = [{ walrus, crates, pushes: 0, opening: undefined }];
  /** For each lie of the crates, the squares from which it has been tried. */
  const tried = new Map<string, number[]>();
  for (const visit of queue) {
    const lie = visit.crates.toSorted((one, other) => one - other).join();
    const stands = tried.get(lie) ?? [];
    if (stands.includes(visit.walrus)) continue;
    const reach = reachOf(warehouse, visit);
    tried.set(lie, [...stands, ...reach]);
    yield visit;
    for (const crate of visit.crates) {
      for (const from of besideOf(warehouse, crate)) {
        const next = reach.includes(from) && afterPush(warehouse, visit, { from, crate });
        if (!next || (allowed && !next.crates.every((cell) => allowed.has(cell)))) continue;
        queue.push({
          ...next,
          pushes: visit.pushes + 1,
          opening: visit.opening ?? { from, crate },
        });
      }
    }
  }
}

/** The shortest way on from here, unless there is none or it is too far to see. */
export function solve(state: State): Visit | undefined {
  let visits = 0;
  for (const visit of visitsFrom(state, state, liveSquares(state, state.goals))) {
    if (isStowed(visit.crates, state.goals)) return visit;
    if ((visits += 1) > MOST_HINT_VISITS) break;
  }
  return undefined;
}
