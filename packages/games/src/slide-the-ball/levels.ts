import { at } from '@playloft/engine/rules';
import { t } from './messages';

export interface Level {
  side: number;
  /** Track tiles between the start and the goal, and how many of them are screwed down. */
  track: number;
  screwed: number;
  /** Empty places, track tiles that are not needed, and blank tiles that never move. */
  gaps: number;
  decoys: number;
  boulders: number;
  /** Track tiles that turn where they stand, and at most how many tiles run on rails. */
  turntables: number;
  rails: number;
  /** Two of the track's tiles are the mouths of a tunnel. */
  tunnel: boolean;
  /** Slides and turns that the dealer makes away from the solution. */
  shuffles: number;
  tip?: string;
}

function level(track: number, gaps: number, shuffles: number, twist: Partial<Level> = {}): Level {
  return {
    side: 4,
    track,
    screwed: 0,
    gaps,
    decoys: 0,
    boulders: 0,
    turntables: 0,
    rails: 0,
    tunnel: false,
    shuffles,
    ...twist,
  };
}

/** Each world brings in one new tile. */
export const LEVELS_A_WORLD = 8;

export const LEVELS: readonly Level[] = [
  level(3, 9, 1, { tip: t('Slide the tiles to mend the track') }),
  level(4, 8, 2),
  level(5, 6, 3),
  level(6, 5, 4),
  level(6, 5, 5, { screwed: 2, tip: t('Steel tiles are screwed down') }),
  level(5, 5, 6, { decoys: 2, tip: t('Not every track is needed. Look for the stars') }),
  level(6, 4, 7, { decoys: 2, boulders: 1 }),
  level(8, 4, 8, { screwed: 2 }),

  level(5, 7, 3, { turntables: 2, tip: t('Tap a turntable to turn it') }),
  level(6, 5, 6, { turntables: 2 }),
  level(7, 4, 8, { turntables: 1, decoys: 2 }),
  level(8, 4, 9, { turntables: 3, boulders: 1 }),
  level(9, 9, 9, { side: 5, turntables: 2, tip: t('A bigger board') }),
  level(7, 3, 10, { turntables: 1, decoys: 2 }),
  level(11, 6, 12, { side: 5, turntables: 3, boulders: 2 }),
  level(9, 3, 12, { turntables: 2, screwed: 1 }),

  level(6, 5, 5, { rails: 3, tip: t('A tile with arrows slides only that way') }),
  level(7, 4, 8, { rails: 3, decoys: 1 }),
  level(10, 7, 10, { side: 5, rails: 4, screwed: 2, decoys: 2 }),
  level(8, 3, 11, { rails: 3, turntables: 1 }),
  level(12, 6, 13, { side: 5, rails: 4, turntables: 2, decoys: 2 }),
  level(7, 2, 12, { rails: 2, decoys: 3 }),
  level(13, 5, 15, { side: 5, rails: 5, screwed: 2, boulders: 2 }),
  level(9, 2, 14, { rails: 3, turntables: 1, decoys: 2 }),

  level(6, 6, 4, { tunnel: true, tip: t('The marble rolls from one tunnel to the other') }),
  level(8, 4, 8, { tunnel: true, turntables: 1 }),
  level(11, 7, 11, { side: 5, tunnel: true, rails: 3, decoys: 2 }),
  level(9, 3, 12, { tunnel: true, rails: 2 }),
  level(13, 5, 16, { side: 5, tunnel: true, turntables: 2, boulders: 1 }),
  level(14, 4, 18, { side: 5, tunnel: true, rails: 4, decoys: 3 }),
  level(12, 3, 20, { side: 5, tunnel: true, turntables: 2, rails: 3, decoys: 4 }),
  level(15, 3, 24, { side: 5, tunnel: true, turntables: 2, rails: 4, decoys: 3 }),
];

export function levelOf({ level: number }: { level: number }): Level {
  return at(LEVELS, number - 1);
}
