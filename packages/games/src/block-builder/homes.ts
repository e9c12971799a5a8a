/** Neighbours, and what makes a bed their home. */
import { range } from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';
import { AIR, type BlockId, codeOf } from './blocks';
import { blockAt, CEILING, cellsBetween, type Columns } from './island';

export interface Wish {
  block: BlockId;
  count: number;
}

/** In the order in which they come. */
export const WISHES: readonly Wish[] = [
  { block: 'planks', count: 4 },
  { block: 'flowers', count: 6 },
  { block: 'glass', count: 10 },
  { block: 'lantern', count: 4 },
  { block: 'books', count: 12 },
  { block: 'brick', count: 30 },
  { block: 'snow', count: 40 },
  { block: 'gold', count: 50 },
];

export const WALLS_WANTED = 3;
/** Walls and what is wished for count within this many blocks of the bed. */
const ROOM = 4;
const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

export interface Survey {
  hasRoof: boolean;
  walls: number;
  wished: number;
  isHome: boolean;
}

export function survey(columns: Columns, { x, y, z }: Point, wish: Wish): Survey {
  const isSolid = (east: number, up: number, south: number): boolean =>
    blockAt(columns, x + east, y + up, z + south) !== AIR;
  const steps = range(ROOM).map((step) => step + 1);
  const hasRoof = !isSolid(0, 1, 0) && range(CEILING).some((up) => isSolid(0, up + 2, 0));
  const walls = WAYS.filter(([east, south]) =>
    steps.some((step) => isSolid(east * step, 1, south * step)),
  ).length;
  const near = cellsBetween(
    { x: x - ROOM, y: y - 1, z: z - ROOM },
    { x: x + ROOM, y: y + ROOM + 1, z: z + ROOM },
  );
  const wished = near.filter(
    (cell) => blockAt(columns, cell.x, cell.y, cell.z) === codeOf(wish.block),
  ).length;
  return {
    hasRoof,
    walls,
    wished,
    isHome: hasRoof && walls >= WALLS_WANTED && wished >= wish.count,
  };
}
