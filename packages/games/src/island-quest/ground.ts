/** What can be walked on, and the way from one tile to another. */
import { at, clamp, SIDES_AND_CORNERS, vec, type Vec } from '@playloft/engine/rules';
import type { Place, State } from './state';
import { hasHazard } from './voyage';

const RADIUS = 0.32;
const FLIPPERS = 2;
const SPIKES = { roundTicks: 150, downTicks: 105 };
const GALE = 0.02;
const GUST_TICKS = 200;

export function tileAt(place: Place, spot: Vec): string {
  const isInside = spot.x >= 0 && spot.y >= 0 && spot.x < place.columns && spot.y < place.rows;
  return isInside
    ? place.tiles.charAt(Math.floor(spot.y) * place.columns + Math.floor(spot.x))
    : '#';
}

export function isOpenTo(tile: string, tools: number): boolean {
  return '.Tpxsk*'.includes(tile) || (tile === 'w' && tools >= FLIPPERS);
}

/** Spikes rest for most of their round, and are up for the end of it. */
export function spikesRiseIn(ticks: number): number {
  return Math.max(0, SPIKES.downTicks - (ticks % SPIKES.roundTicks));
}

/** A gale blows over the open island, east and then west, with a lull between. */
export function galeOf({ level, place, ticks }: State): number {
  const way = at([0, 1, 0, -1], Math.floor(ticks / GUST_TICKS) % 4);
  return place === 0 && hasHazard(level, 'gale') ? GALE * way : 0;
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
