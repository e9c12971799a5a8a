/** Seams and beads, laid where the woven solution already obeys them. */
import { range, type Rng } from '@playloft/engine/rules';
import type { Level } from './levels';
import { neighboursOf } from './weave';

export interface Twists {
  /** Each is the two cells that it parts. */
  seams?: number[][];
  beads?: { cell: number; pair: number }[];
}

export function twistsFor(
  { side, seams, beads }: Level,
  solution: readonly number[][],
  rng: Rng,
): Twists {
  const pairOn = (cell: number): number => solution.findIndex((path) => path.includes(cell));
  const borders = range(side * side).flatMap((cell) =>
    neighboursOf(side, cell)
      .filter((other) => other > cell && pairOn(other) !== pairOn(cell))
      .map((other) => [cell, other]),
  );
  const middles = solution.flatMap((path, pair) =>
    path.slice(2, -2).map((cell) => ({ cell, pair })),
  );
  return {
    ...(seams && { seams: rng.shuffled(borders).slice(0, seams) }),
    ...(beads && { beads: rng.shuffled(middles).slice(0, beads) }),
  };
}

export function isBarred(
  { seams = [], beads = [] }: Twists,
  pair: number,
  from: number,
  to: number,
): boolean {
  return (
    seams.some((seam) => seam.includes(from) && seam.includes(to)) ||
    beads.some((bead) => bead.cell === to && bead.pair !== pair)
  );
}
