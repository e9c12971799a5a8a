/** Columns and rows, one for each of the storybook's pages. Each divides the picture's side. */
export const CUTS: readonly (readonly [columns: number, rows: number])[] = [
  [4, 3],
  [4, 3],
  [4, 4],
  [4, 4],
  [5, 4],
  [5, 4],
  [5, 5],
  [5, 5],
  [6, 5],
  [6, 5],
  [6, 6],
  [6, 6],
  [8, 6],
  [8, 6],
  [8, 8],
  [8, 8],
  [10, 8],
  [10, 8],
  [10, 10],
  [12, 10],
  [12, 12],
  [15, 12],
  [15, 15],
  [20, 15],
];

/** The last level is any page, in this many pieces. */
export const LUCKY_DIP = { level: CUTS.length + 1, cut: [6, 6] } as const;
