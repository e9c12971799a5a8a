/** Square or six-sided tiles, a unit apart. Side 0 faces right, and the sides go round clockwise. */
import { at, flood, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import { hexagonOf } from '../kits/puzzles/hexagon';

export interface Tiling {
  sides: number;
  spots: Vec[];
  /** For each tile, the one beyond each side, or -1 at the edge. */
  beyond: number[][];
}

export function tilingOf(sides: number, size: number): Tiling {
  const middle = (size - 1) / 2;
  const squares = range(size * size).map((cell) => ({
    x: (cell % size) - middle,
    y: Math.floor(cell / size) - middle,
  }));
  const spots = sides === 4 ? squares : hexagonOf(middle);
  const beyond = spots.map((spot) =>
    range(sides).map((side) => {
      const next = vec.add(spot, vec.fromAngle((side * TAU) / sides));
      return spots.findIndex(({ x, y }) => Math.abs(x - next.x) + Math.abs(y - next.y) < 0.1);
    }),
  );
  return { sides, spots, beyond };
}

/** A pipe is a bit for each side that it opens on. */
export function turned(pipe: number, turns: number, sides: number): number {
  return ((pipe << turns) | (pipe >> (sides - turns))) & ((1 << sides) - 1);
}

/** How many turns bring it back to the same shape. */
export function periodOf(pipe: number, sides: number): number {
  return range(sides).findIndex((turns) => turned(pipe, turns + 1, sides) === pipe) + 1;
}

export function opens(pipe: number, side: number): boolean {
  return (pipe & (1 << side)) !== 0;
}

export function facing(side: number, sides: number): number {
  return (side + sides / 2) % sides;
}

/** The tiles that water reaches from each of `wells` in turn, the nearest first. */
export function wateredFrom(
  { sides, beyond }: Tiling,
  pipes: readonly number[],
  wells: readonly number[],
): number[] {
  const fedBy = (tile: number): number[] =>
    at(beyond, tile).filter(
      (next, side) =>
        next >= 0 && opens(at(pipes, tile), side) && opens(at(pipes, next), facing(side, sides)),
    );
  return [...new Set(wells.flatMap((well) => flood(well, fedBy)))];
}
