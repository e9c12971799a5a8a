/** A garden of hedges, crates and ponds, in which every lawn can be reached. */
import {
  at,
  cellBeyond,
  cellsAround,
  clamp,
  flood,
  range,
  type Rng,
  SIDES,
  SIDES_AND_CORNERS,
  vec,
  type Vec,
} from '@playloft/engine/rules';
import { tilesFor } from './missions';
import type { Tile } from './state';

/** No more tiles than leave a tank 48 pixels across on a phone. */
export const GRID = { columns: 10, rows: 7 };
/** Foes begin further than this from her, and a garden keeps enough lawns there for them all. */
export const POST_DISTANCE = 5.5;
const LEAST_POSTS = 12;
export const TANK_RADIUS = 0.36;
export const STARTS: readonly Vec[] = [
  { x: 0.5, y: 3.5 },
  { x: 9.5, y: 0.5 },
  { x: 9.5, y: 6.5 },
];

export function cellOf({ x, y }: Vec): number {
  return Math.floor(y) * GRID.columns + Math.floor(x);
}

export function middleOf(cell: number): Vec {
  return { x: (cell % GRID.columns) + 0.5, y: Math.floor(cell / GRID.columns) + 0.5 };
}

export function tileAt(tiles: readonly Tile[], spot: Vec): Tile {
  const isInside = spot.x >= 0 && spot.y >= 0 && spot.x < GRID.columns && spot.y < GRID.rows;
  return isInside ? at(tiles, cellOf(spot)) : 'hedge';
}

export function isOpen(tile: Tile | undefined): boolean {
  return tile === 'lawn' || tile === 'mud';
}

export function lawnsBeside(tiles: readonly Tile[], cell: number): number[] {
  return cellsAround(GRID, cell, SIDES).filter((next) => isOpen(tiles[next]));
}

export function growMaze(level: number, rng: Rng): Tile[] {
  let tiles = range(GRID.columns * GRID.rows).map((): Tile => 'lawn');
  const kinds = tilesFor(level);
  for (const _ of range(11 + Math.min(5, Math.floor(level / 3)))) {
    const [kind, first, way] = [rng.pick(kinds), rng.int(0, tiles.length - 1), rng.pick(SIDES)];
    const cells = range(rng.int(1, 3)).flatMap(
      (step) => cellBeyond(GRID, first, [way[0] * step, way[1] * step]) ?? [],
    );
    const grown = tiles.map((tile, cell) => (cells.includes(cell) ? kind : tile));
    const isRoomy = cells.every((cell) =>
      STARTS.every((start) => vec.distance(start, middleOf(cell)) > 1.5),
    );
    const reached = isRoomy ? flood(cellOf(at(STARTS, 0)), (cell) => lawnsBeside(grown, cell)) : [];
    const posts = reached.filter(
      (cell) =>
        grown[cell] === 'lawn' && vec.distance(at(STARTS, 0), middleOf(cell)) > POST_DISTANCE,
    );
    if (reached.length === grown.filter(isOpen).length && posts.length >= LEAST_POSTS)
      tiles = grown;
  }
  return tiles;
}

/** The nearest place to `spot` where a tank fits, sliding it round corners. */
export function fitted(tiles: readonly Tile[], spot: Vec): Vec {
  let place = spot;
  for (const [columns, rows] of SIDES_AND_CORNERS) {
    const corner = { x: Math.floor(spot.x) + columns, y: Math.floor(spot.y) + rows };
    if (isOpen(tileAt(tiles, corner))) continue;
    const edge = {
      x: clamp(place.x, corner.x, corner.x + 1),
      y: clamp(place.y, corner.y, corner.y + 1),
    };
    if (vec.distance(place, edge) < TANK_RADIUS)
      place = vec.add(edge, vec.scale(vec.normalize(vec.subtract(place, edge)), TANK_RADIUS));
  }
  return place;
}

/** The middle of the next cell on the shortest way. */
export function stepTowards(tiles: readonly Tile[], from: Vec, to: Vec): Vec {
  const beside = lawnsBeside(tiles, cellOf(from));
  if (cellOf(from) === cellOf(to)) return to;
  return middleOf(
    flood(cellOf(to), (cell) => lawnsBeside(tiles, cell)).find((cell) => beside.includes(cell)) ??
      cellOf(from),
  );
}
