/** Chooses the category shelves of home, so that every line of them is full. */

/** A shelf is a label and then covers, in a line of eight or in half of one. */
const COVERS_IN_A_LINE = 7;
const COVERS_IN_HALF = 3;

/** `rows` come largest first. A category too small for half a line is left to its link above. */
export function layOutShelves<Row extends { items: unknown[] }>(
  rows: Row[],
): { row: Row; isHalf: boolean }[] {
  const large = rows.filter(({ items }) => items.length >= COVERS_IN_A_LINE);
  const small = rows.filter((row) => !large.includes(row) && row.items.length >= COVERS_IN_HALF);
  if (small.length % 2 === 1) {
    const partner = large.pop();
    if (partner) small.unshift(partner);
    else small.pop();
  }
  return [
    ...large.map((row) => ({ row, isHalf: false })),
    ...small.map((row) => ({ row, isHalf: true })),
  ];
}
