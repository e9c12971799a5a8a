/** One slide of the board. Cells count row by row, and an empty one holds 0. */
import { at } from '@playloft/engine/rules';

export const WAYS = ['left', 'up', 'right', 'down'] as const;
export type Way = (typeof WAYS)[number];

export interface Slide {
  tiles: number[];
  journeys: { from: number; to: number; value: number }[];
  merged: number[];
}

/** The cell at a depth from the wall that tiles slide to, in one lane. */
function cellOf(side: number, way: Way, lane: number, depth: number): number {
  const along = way === 'left' || way === 'up' ? depth : side - 1 - depth;
  return way === 'left' || way === 'right' ? lane * side + along : along * side + lane;
}

/** Nothing when no tile would move. A tile merges once in a slide, nearest the wall first. */
export function slide(before: readonly number[], way: Way): Slide | undefined {
  const side = Math.sqrt(before.length);
  const result: Slide = { tiles: before.map(() => 0), journeys: [], merged: [] };
  for (let lane = 0; lane < side; lane += 1) {
    let filled = 0;
    for (let depth = 0; depth < side; depth += 1) {
      const from = cellOf(side, way, lane, depth);
      const value = at(before, from);
      if (value === 0) continue;
      const last = cellOf(side, way, lane, filled - 1);
      const merges = filled > 0 && result.tiles[last] === value && !result.merged.includes(last);
      const to = merges ? last : cellOf(side, way, lane, filled);
      if (merges) result.merged.push(to);
      else filled += 1;
      result.tiles[to] = at(result.tiles, to) + value;
      result.journeys.push({ from, to, value });
    }
  }
  return result.journeys.some(({ from, to }) => from !== to) ? result : undefined;
}
