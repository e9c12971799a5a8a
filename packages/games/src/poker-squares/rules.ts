/** Poker Squares: 25 cards, dealt one at a time into a five by five grid. */
import {
  at,
  cellsAround,
  maxBy,
  type MoveOf,
  moves,
  range,
  type Rules,
  SIDES_AND_CORNERS,
  sum,
} from '@playloft/engine/rules';
import { ACE, type Card, rankOf, shuffledDeck } from '../kits/cards/deck';
import { type HandName, handOf, pointsOf } from './hands';
import { tableOf } from './tables';

export interface State {
  /** The last card is the one to place. */
  deck: Card[];
  squares: (Card | null)[];
  level?: number;
}

export const SIDE = 5;
/** The squares of each row, and then of each column. */
const STRAIGHTS = [
  ...range(SIDE).map((row) => range(SIDE).map((column) => row * SIDE + column)),
  ...range(SIDE).map((column) => range(SIDE).map((row) => row * SIDE + column)),
];

const DIAGONALS = [SIDE + 1, SIDE - 1].map((step, index) =>
  range(SIDE).map((place) => step * (place + index)),
);
const LOWEST_OF_SHORT_PACK = 7;

export function linesOf(state: State): number[][] {
  return tableOf(state).diagonals ? [...STRAIGHTS, ...DIAGONALS] : STRAIGHTS;
}

export function openSquares(state: State): number[] {
  const { squares } = state;
  const empty = range(squares.length).filter((square) => squares[square] === null);
  if (!tableOf(state).touching || empty.length === squares.length) return empty;
  const grid = { columns: SIDE, rows: SIDE };
  return empty.filter((square) =>
    cellsAround(grid, square, SIDES_AND_CORNERS).some((other) => squares[other] !== null),
  );
}

export function passesLeft({ deck, squares }: State): number {
  return deck.length - squares.filter((card) => card === null).length;
}

const move = moves.union([
  moves.fields({ square: moves.int(0, SIDE * SIDE - 1) }),
  moves.fields({ pass: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;
export type Cue = {
  square?: number;
  improved: { line: number; gain: number }[];
  /** The better of the two hands that the card joined. */
  best: HandName | undefined;
};

export function cardsIn({ squares }: State, line: readonly number[]): Card[] {
  return line.flatMap((square) => squares[square] ?? []);
}

export const pointsByLine = (state: State): number[] =>
  linesOf(state).map((line) => pointsOf(cardsIn(state, line)));

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const { passes = 0, dealt = 0, short } = tableOf({ level });
    const deck = shuffledDeck(rng)
      .filter((card) => !short || rankOf(card) === ACE || rankOf(card) >= LOWEST_OF_SHORT_PACK)
      .slice(0, SIDE * SIDE + passes);
    const taken = dealt > 0 ? rng.shuffled(range(SIDE * SIDE)).slice(0, dealt) : [];
    const squares = range(SIDE * SIDE).map((square) =>
      taken.includes(square) ? (deck.pop() ?? null) : null,
    );
    return { deck, squares, ...(level > 1 && { level }) };
  },

  play(state, wanted, { cue }) {
    if ('pass' in wanted) {
      if (passesLeft(state) === 0) return false;
      state.deck.pop();
      cue({ improved: [], best: undefined });
      return true;
    }
    const { square } = wanted;
    if (!openSquares(state).includes(square)) return false;
    const before = pointsByLine(state);
    state.squares[square] = at(state.deck.splice(-1), 0);
    const gains = pointsByLine(state).map((points, line) => ({
      line,
      gain: points - at(before, line),
    }));
    const joined = linesOf(state)
      .filter((line) => line.includes(square))
      .map((line) => cardsIn(state, line));
    const best = handOf(maxBy(joined, pointsOf) ?? []);
    cue({ square, improved: gains.filter(({ gain }) => gain > 0), best });
    return true;
  },

  status(state) {
    const score = sum(pointsByLine(state));
    if (state.squares.includes(null)) return { phase: 'waiting', score };
    return { phase: score >= tableOf(state).goal ? 'won' : 'lost', score };
  },

  undoable: (_move, _state, casual) => casual,
};
