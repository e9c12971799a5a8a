import { at } from '@playloft/engine/rules';

export interface Level {
  side: number;
  pairs: number;
  /** Cells that no path may cross. */
  studs: number;
  /** Edges that no path may cross, and cells that only one pair may cover. */
  seams?: number;
  beads?: number;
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

const PLAIN: readonly Level[] = Object.entries(CHAPTERS).flatMap(([side, levels]) =>
  levels.map(([pairs, studs]) => ({ side: Number(side), pairs, studs })),
);

/** Both give a little away, so these levels have longer paths. */
const TWISTED: readonly Level[] = [
  { side: 6, pairs: 4, studs: 0, seams: 7 },
  { side: 7, pairs: 5, studs: 0, seams: 10 },
  { side: 8, pairs: 7, studs: 0, seams: 12 },
  { side: 9, pairs: 8, studs: 3, seams: 14 },
  { side: 6, pairs: 4, studs: 0, beads: 3 },
  { side: 7, pairs: 5, studs: 0, beads: 4 },
  { side: 8, pairs: 7, studs: 0, beads: 5 },
  { side: 9, pairs: 8, studs: 3, beads: 6 },
  { side: 9, pairs: 8, studs: 0, seams: 10, beads: 4 },
  { side: 10, pairs: 10, studs: 4, seams: 14, beads: 5 },
];

export const LEVELS = [...PLAIN, ...TWISTED];

export function levelOf({ level }: { level: number }): Level {
  return at(LEVELS, level - 1);
}
