import { at } from '@playloft/engine/rules';

export interface Level {
  side: number;
  pairs: number;
  /** Cells that no path may cross. */
  studs: number;
}

/** By side: the pairs and studs of each level. Fewer pairs mean longer paths, and are harder. */
const CHAPTERS: Record<number, [pairs: number, studs: number][]> = {
  5: [
    [5, 0],
    [5, 0],
    [4, 0],
    [4, 1],
    [4, 2],
  ],
  6: [
    [6, 0],
    [6, 0],
    [5, 0],
    [5, 2],
    [5, 3],
  ],
  7: [
    [8, 0],
    [7, 0],
    [6, 0],
    [7, 3],
    [6, 4],
  ],
  8: [
    [9, 0],
    [8, 0],
    [7, 0],
    [8, 4],
    [7, 5],
  ],
  9: [
    [11, 0],
    [10, 0],
    [9, 0],
    [9, 5],
    [8, 6],
  ],
  10: [
    [12, 0],
    [11, 0],
    [10, 0],
    [11, 6],
    [10, 8],
  ],
};

export const LEVELS: readonly Level[] = Object.entries(CHAPTERS).flatMap(([side, levels]) =>
  levels.map(([pairs, studs]) => ({ side: Number(side), pairs, studs })),
);

export function levelOf({ level }: { level: number }): Level {
  return at(LEVELS, level - 1);
}
