/** What can be walked on, and the way from one tile to another. */
import { clamp, SIDES_AND_CORNERS, vec, type Vec } from '@playloft/engine/rules';
import type { Place } from './state';

const RADIUS = 0.32;
const FLIPPERS = 2;

export function tileAt(place: Place, spot: Vec): string {
  const isInside = spot.x >= 0 && spot.y >= 0 && spot.x < place.columns && spot.y < place.rows;
  return isInside
    ? place.tiles.charAt(Math.floor(spot.y) * place.columns + Math.floor(spot.x))
    : '#';
}

export function isOpenTo(tile: string, tools: number): boolean {
  return '.Tpx*'.includes(tile) || (tile === 'w' && tools >= FLIPPERS);
}

/** The nearest place to `spot` where a body fits, sliding it round corners. */
export function fitted(place: Place, spot: Vec, tools: number): Vec {
  let { x, y } = spot;
  for (const [columns, rows] of SIDES_AND_CORNERS) {
    const corner = { x: Math.floor(spot.x) + columns, y: Math.floor(spot.y) + rows };
    if (isOpenTo(tileAt(place, corner), tools)) continue;
    const edge = { x: clamp(x, corner.x, corner.x + 1), y: clamp(y, corner.y, corner.y + 1) };
    if (vec.distance({ x, y }, edge) < RADIUS)
      ({ x, y } = vec.add(edge, vec.scale(vec.normalize(vec.subtract({ x, y }, edge)), RADIUS)));
  }
  return { x, y };
}

/** The next tile on the shortest way that keeps to tiles which `mayCross` allows. */
export function stepTowards(
  { columns, tiles }: Place,
  from: number,
  to: number,
  mayCross: (tile: string) => boolean,
): number {
  const isSeen = new Uint8Array(tiles.length).fill(1, to, to + 1);
  const queue = [to];
  for (const cell of from === to ? [] : queue) {
    for (const next of [cell - 1, cell + 1, cell - columns, cell + columns]) {
      if (next === from) return cell;
      if (isSeen[next] !== 0 || !mayCross(tiles.charAt(next))) continue;
      isSeen[next] = 1;
      queue.push(next);
    }
  }
  return to;
}
