/** Two players take pebbles in turn, any number from one row. Whoever takes the last one wins. */
import {
  at,
  type MatchRules,
  type MoveOf,
  moves,
  placesWonBy,
  range,
} from '@playloft/engine/rules';

export const ROWS = 5;
export const LONGEST_ROW = 7;

export interface State {
  /** How many pebbles lie in each. */
  rows: number[];
  turn: number;
}

const move = moves.fields({ row: moves.int(0, ROWS - 1), keep: moves.int(0, LONGEST_ROW - 1) });
export type Move = MoveOf<typeof move>;
export type Cue = { seat: number; row: number; taken: number };

export const isBare = (rows: readonly number[]): boolean => rows.every((count) => count === 0);

/** Whoever leaves the rows in balance can always take the last pebble. */
export function isBalanced(rows: readonly number[]): boolean {
  return rows.reduce((balance, count) => balance ^ count, 0) === 0;
}

export function movesIn({ rows }: State): Move[] {
  return rows.flatMap((count, row) => range(count).map((keep) => ({ row, keep })));
}

export const match: MatchRules<State, Move, State, Cue> = {
  version: 1,
  move,

  start(rng) {
    let rows: number[];
    // The first to move always has a way to win.
    do rows = range(ROWS).map(() => rng.int(2, LONGEST_ROW));
    while (isBalanced(rows));
    return { rows, turn: 0 };
  },

  toMove: ({ rows, turn }) => (isBare(rows) ? [] : [turn]),

  play(state, seat, { row, keep }, { cue }) {
    const taken = at(state.rows, row) - keep;
    if (taken < 1) return false;
    state.rows[row] = keep;
    state.turn = 1 - seat;
    cue({ seat, row, taken });
    return true;
  },

  // Nothing is hidden here. A card game would leave out the other hands and the stock.
  seenBy: (state) => state,

  legal: movesIn,

  places: ({ rows, turn }) => (isBare(rows) ? placesWonBy(1 - turn, 2) : undefined),
};
