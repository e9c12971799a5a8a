/** A heap of gems, and how it falls and pops. Row 0 is the floor. */
import { at, range } from '@playloft/engine/rules';

export const COLUMNS = 6;
/** The top row is out of sight. */
export const ROWS = 13;
export const CHUTE = 2;
const GROUP = 4;

export const EMPTY = 0;
/** Colours run from 1 to 5. A star takes every gem of the colour that it lands on. */
export const STAR = 6;
/** Each shell round a gem adds this. A gem in a shell is a geode. */
export const SHELL = 8;

export type Heap = number[];

export interface Pair {
  gems: [pivot: number, mate: number];
  column: number;
  /** Of the pivot. It sinks smoothly, and fills the row below its own as soon as it leaves that. */
  row: number;
  /** The mate is above, to the right, below or to the left. */
  turn: number;
}

export const CELLS = range(COLUMNS * ROWS);
const MATES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;
const NEIGHBOURS = CELLS.map((cell) =>
  [
    cell - COLUMNS,
    cell + COLUMNS,
    cell % COLUMNS > 0 ? cell - 1 : -1,
    (cell + 1) % COLUMNS > 0 ? cell + 1 : -1,
  ].filter((next) => next >= 0 && next < CELLS.length),
);

export function neighboursOf(cell: number): number[] {
  return at(NEIGHBOURS, cell);
}

export function heightOf(heap: Heap, column: number): number {
  let row = 0;
  while (row < ROWS && heap[row * COLUMNS + column] !== EMPTY) row += 1;
  return row;
}

export function halvesOf({
  gems,
  column,
  row,
  turn,
}: Pair): { gem: number; column: number; row: number }[] {
  const [across, up] = at(MATES, turn);
  return [
    { gem: gems[0], column, row },
    { gem: gems[1], column: column + across, row: row + up },
  ];
}

export function fits(heap: Heap, pair: Pair): boolean {
  return halvesOf(pair).every(
    ({ column, row }) => column >= 0 && column < COLUMNS && row >= heightOf(heap, column),
  );
}

/** Gives the cell in which it lands. What lands above the top row is lost. */
export function dropGem(heap: Heap, column: number, gem: number): number | undefined {
  const row = heightOf(heap, column);
  if (row === ROWS) return undefined;
  heap[row * COLUMNS + column] = gem;
  return row * COLUMNS + column;
}

/** Gives the cell of each half, and the row that it fell from. */
export function dropPair(heap: Heap, pair: Pair): { cell: number; from: number }[] {
  return halvesOf(pair)
    .sort((one, other) => one.row - other.row)
    .flatMap(({ gem, column, row }) => {
      const cell = dropGem(heap, column, gem);
      return cell === undefined ? [] : { cell, from: row };
    });
}

export function groupAt(heap: Heap, start: number): number[] {
  const group = [start];
  for (const cell of group) {
    for (const next of neighboursOf(cell))
      if (heap[next] === heap[start] && !group.includes(next)) group.push(next);
  }
  return group;
}

/** The cells that are about to pop. `moved` are those that may have made a new group. */
export function poppingIn(heap: Heap, moved: readonly number[] = CELLS): number[] {
  const popping = new Set<number>();
  for (const cell of moved) {
    const gem = at(heap, cell);
    if (gem === EMPTY || gem > STAR || popping.has(cell)) continue;
    const under = heap[cell - COLUMNS];
    const group =
      gem === STAR
        ? [
            cell,
            ...CELLS.filter(
              (other) => heap[other] === (under ?? STAR) % SHELL && heap[other] !== EMPTY,
            ),
          ]
        : groupAt(heap, cell);
    if (gem === STAR || group.length >= GROUP) for (const member of group) popping.add(member);
  }
  return [...popping];
}

/** Empties the cells, and gives the geodes beside them, each of which loses a shell. */
export function pop(heap: Heap, cells: readonly number[]): number[] {
  const cracked = [...new Set(cells.flatMap(neighboursOf))].filter(
    (cell) => at(heap, cell) > SHELL,
  );
  for (const cell of cells) heap[cell] = EMPTY;
  for (const cell of cracked) heap[cell] = at(heap, cell) - SHELL;
  return cracked;
}

/** Closes the gaps, and gives by cell how many rows its gem fell. */
export function settle(heap: Heap): number[] {
  const falls = CELLS.map(() => 0);
  const heights = range(COLUMNS).map(() => 0);
  heap.forEach((gem, cell) => {
    if (gem === EMPTY) return;
    const column = cell % COLUMNS;
    const home = at(heights, column) * COLUMNS + column;
    heights[column] = at(heights, column) + 1;
    heap[cell] = EMPTY;
    heap[home] = gem;
    falls[home] = (cell - home) / COLUMNS;
  });
  return falls;
}

/** Plays out all the pops at once, and gives the length of the chain. */
export function resolve(heap: Heap, moved: readonly number[]): number {
  let chain = 0;
  for (let cells = poppingIn(heap, moved); cells.length > 0; cells = poppingIn(heap)) {
    pop(heap, cells);
    settle(heap);
    chain += 1;
  }
  return chain;
}
