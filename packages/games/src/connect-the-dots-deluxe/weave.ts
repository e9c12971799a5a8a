/** Makes a puzzle by weaving its solution first, so every one can be solved. */
import { at, cellsAround, type Offset, range, type Rng } from '@playloft/engine/rules';
import type { Level } from './levels';

const SHORTEST_PATH = 3;
const STEALS_A_CELL = 25;
/** Their order decides which puzzle a seed gives. */
const WAYS: Offset[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** The cells that share an edge with this one. Cells count row by row. */
export function neighboursOf(side: number, cell: number): number[] {
  return cellsAround({ columns: side, rows: side }, cell, WAYS);
}

/** A path that runs beside itself has a short cut, which would leave cells unfilled. */
function touchesOnlyAtEnd(
  side: number,
  path: readonly number[],
  cells: readonly number[],
): boolean {
  const contacts = cells
    .flatMap((cell) => neighboursOf(side, cell))
    .filter((cell) => path.includes(cell));
  return contacts.length === 1;
}

/** One path's end takes the end cell of a neighbouring path, or swallows it whole if `merging`. */
function steal(side: number, paths: number[][], merging: boolean, rng: Rng): void {
  const thief = rng.pick(paths);
  if (rng.chance(0.5)) thief.reverse();
  const cell = rng.pick(neighboursOf(side, at(thief, thief.length - 1)));
  const victim = paths.find((path) => path !== thief && (path[0] === cell || path.at(-1) === cell));
  if (!victim) return;
  if (victim[0] !== cell) victim.reverse();
  if (
    merging &&
    thief.length + victim.length <= 2 * side &&
    touchesOnlyAtEnd(side, thief, victim)
  ) {
    thief.push(...victim);
    paths.splice(paths.indexOf(victim), 1);
  } else if (victim.length > SHORTEST_PATH && touchesOnlyAtEnd(side, thief, [cell])) {
    thief.push(...victim.splice(0, 1));
  }
}

export function weave(
  { side, pairs, studs }: Level,
  rng: Rng,
): { solution: number[][]; studs: number[] } {
  for (;;) {
    const cells = rng.shuffled(range(side * side));
    const blocked = cells.splice(0, studs);
    const paths = cells.map((cell) => [cell]);
    for (let steals = 0; steals < STEALS_A_CELL * side * side; steals += 1)
      steal(side, paths, paths.length > pairs, rng);
    if (paths.length === pairs && paths.every((path) => path.length >= SHORTEST_PATH))
      return { solution: paths, studs: blocked };
  }
}
