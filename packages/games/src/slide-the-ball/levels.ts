import { at } from '@playloft/engine/rules';

export interface Level {
  side: number;
  /** Track tiles between the start and the goal, and how many of them are screwed down. */
  track: number;
  screwed: number;
  /** Empty places, track tiles that are not needed, and blank tiles that never move. */
  gaps: number;
  decoys: number;
  boulders: number;
  /** Slides that the dealer makes away from the solution. */
  shuffles: number;
  tip?: string;
}

function level(track: number, gaps: number, shuffles: number, twist: Partial<Level> = {}): Level {
  return { side: 4, track, screwed: 0, gaps, decoys: 0, boulders: 0, shuffles, ...twist };
}

export const LEVELS: readonly Level[] = [
  level(3, 9, 1, { tip: 'Slide the tiles to mend the track' }),
  level(4, 8, 2),
  level(5, 6, 3),
  level(6, 5, 4),
  level(6, 5, 5, { screwed: 2, tip: 'Steel tiles are screwed down' }),
  level(7, 4, 6, { screwed: 1 }),
  level(5, 5, 6, { decoys: 2, tip: 'Not every track is needed. Look for the stars' }),
  level(6, 4, 7, { decoys: 2, screwed: 1 }),
  level(8, 4, 8, { screwed: 2 }),
  level(6, 4, 8, { boulders: 2 }),
  level(7, 3, 9, { decoys: 2 }),
  level(8, 3, 10, { screwed: 1, boulders: 1 }),
  level(9, 9, 8, { side: 5, screwed: 2, tip: 'A bigger board' }),
  level(10, 7, 10, { side: 5, screwed: 2, decoys: 2 }),
  level(9, 3, 11, { screwed: 2 }),
  level(11, 6, 12, { side: 5, screwed: 3, boulders: 2 }),
  level(7, 2, 12, { decoys: 3 }),
  level(12, 6, 14, { side: 5, screwed: 3, decoys: 3 }),
  level(9, 2, 14, { screwed: 1, decoys: 2 }),
  level(13, 5, 16, { side: 5, screwed: 3, boulders: 2 }),
  level(10, 2, 16, { screwed: 2 }),
  level(14, 4, 18, { side: 5, screwed: 4, decoys: 3 }),
  level(12, 3, 20, { side: 5, screwed: 2, decoys: 4, boulders: 2 }),
  level(15, 3, 24, { side: 5, screwed: 3, decoys: 3 }),
];

export function levelOf({ level: number }: { level: number }): Level {
  return at(LEVELS, number - 1);
}
