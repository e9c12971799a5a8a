/** The island is a square of columns, each a list of blocks from the sea bed up. */
import { at, clamp, lerp, range, type Rng, sin } from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';
import { AIR, type BlockId, codeOf } from './blocks';

export const SIDE = 54;
export const CEILING = 36;
export const SEA_LEVEL = 3.7;
/** The middle of a level meadow, where she arrives. */
export const MEADOW = { x: 20, y: 6, z: 27 };
const PEAK = { x: 39, z: 20 };
const CRYSTALS = 60;

export type Columns = number[][];

export function isInside({ x, y, z }: Point): boolean {
  return x >= 0 && x < SIDE && z >= 0 && z < SIDE && y >= 0 && y < CEILING;
}

export function blockAt(columns: Columns, x: number, y: number, z: number): number {
  return x < 0 || x >= SIDE || y < 0 ? AIR : (columns[z * SIDE + x]?.[y] ?? AIR);
}

/** A column never ends in air, which keeps a save small. */
export function setBlock(columns: Columns, { x, y, z }: Point, code: number): void {
  const column = at(columns, z * SIDE + x);
  while (column.length < y) column.push(AIR);
  column[y] = code;
  while (column[column.length - 1] === AIR) column.pop();
}

/** The cells of a box, from one corner to the other. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const span = (axis: keyof Point): number[] =>
    range(to[axis] - from[axis] + 1).map((step) => from[axis] + step);
  return span('y').flatMap((y) => span('x').flatMap((x) => span('z').map((z) => ({ x, y, z }))));
}

const metresFrom = (spot: { x: number; z: number }, x: number, z: number): number =>
  Math.sqrt((x - spot.x) * (x - spot.x) + (z - spot.z) * (z - spot.z));

function groundOf(height: number): number[] {
  const top: BlockId =
    height <= 5 ? 'sand' : height > 16 ? 'snow' : height > 12 ? 'stone' : 'grass';
  return range(height).map((y) => {
    if (y === height - 1) return codeOf(top);
    return codeOf(y < height - 3 || height > 12 ? 'stone' : top === 'sand' ? 'sand' : 'earth');
  });
}

function plantTree(columns: Columns, rng: Rng, x: number, z: number): void {
  const foot = at(columns, z * SIDE + x).length;
  const top = foot + rng.int(3, 4);
  const leaf = codeOf(rng.chance(0.3) ? 'blossom' : 'leaves');
  for (const cell of cellsBetween(
    { x: x - 2, y: top - 1, z: z - 2 },
    { x: x + 2, y: top + 2, z: z + 2 },
  )) {
    const isCrown = metresFrom(cell, x, z) + Math.abs(cell.y - top) * 0.75 < 2.5;
    if (isCrown && isInside(cell)) setBlock(columns, cell, leaf);
  }
  for (const cell of cellsBetween({ x, y: foot, z }, { x, y: top, z }))
    setBlock(columns, cell, codeOf('log'));
}

export function raiseIsland(rng: Rng): Columns {
  const phases = range(4).map(() => rng.range(0, 6));
  const columns = range(SIDE * SIDE).map((index) => {
    const [x, z] = [index % SIDE, Math.floor(index / SIDE)];
    const rolls =
      sin(x / 4.3 + at(phases, 0)) * sin(z / 5.1 + at(phases, 1)) +
      0.6 * sin(x / 7 + z / 3.3 + at(phases, 2));
    const inland = clamp(
      (26 - metresFrom({ x: SIDE / 2, z: SIDE / 2 }, x, z) + sin(x / 3 - z / 4 + at(phases, 3))) /
        9,
      0,
      1,
    );
    const wild = 1 + inland * (6 + 1.3 * rolls + Math.max(0, 14 - 1.35 * metresFrom(PEAK, x, z)));
    return groundOf(
      Math.round(lerp(MEADOW.y, wild, clamp((metresFrom(MEADOW, x, z) - 7) / 4, 0, 1))),
    );
  });
  for (const column of rng
    .shuffled(columns.filter(({ length }) => length > 9))
    .slice(0, CRYSTALS)) {
    column[column.length - rng.int(1, 4)] = codeOf('crystal');
  }
  for (const plot of range(81)) {
    const [x, z] = [6 * (plot % 9) + rng.int(1, 4), 6 * Math.floor(plot / 9) + rng.int(1, 4)];
    const column = at(columns, z * SIDE + x);
    if (column[column.length - 1] !== codeOf('grass') || metresFrom(MEADOW, x, z) < 9) continue;
    if (rng.chance(0.7)) plantTree(columns, rng, x, z);
    else column.push(codeOf('flowers'));
  }
  return columns;
}
