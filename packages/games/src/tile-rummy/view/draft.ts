/** The table as a player has it part-way through her turn. Nothing is sent until she is done. */
import { maxBy } from '@playloft/engine/rules';
import { arranged, joined, parted } from '../sets';

export type Rows = number[][];

export interface Step {
  tiles: number[];
  /** A tile of the row that they join. With none, they begin a row. */
  onto?: number;
}

export function afterStep(rows: Rows, { tiles, onto }: Step): Rows {
  const rest = tiles.reduce((left, tile) => left.flatMap((row) => parted(row, tile)), rows);
  if (onto === undefined) return [...rest, arranged(tiles)];
  return rest.flatMap((row) => (row.includes(onto) ? joined(row, tiles) : [row]));
}

/** The next thing to do to make `rows` into `goal`, or nothing when they are alike. */
export function stepTowards(goal: Rows, rows: Rows): Step | undefined {
  const laid = new Set(rows.flat());
  const steps = goal.flatMap((set) => {
    const within = rows.filter((row) => row.every((tile) => set.includes(tile)));
    const begun = maxBy(within, (row) => row.length) ?? [];
    const missing = set.filter((tile) => !begun.includes(tile));
    const own = missing.filter((tile) => !laid.has(tile));
    const tiles = own.length > 0 ? own : missing.slice(0, 1);
    const urgency = 2 * Number(begun.length > 0) + Number(own.length > 0);
    return missing.length > 0 ? [{ tiles, onto: begun[0], urgency }] : [];
  });
  return maxBy(steps, ({ urgency }) => urgency);
}
