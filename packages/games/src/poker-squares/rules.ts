/** Poker Squares: 25 cards, dealt one at a time into a five by five grid. */
import { at, maxBy, type MoveOf, moves, range, type Rules, sum } from '@playloft/engine/rules';
import { type Card, shuffledDeck } from '../kits/cards/deck';
import { type HandName, handOf, pointsOf } from './hands';

export interface State {
  /** The last card is the one to place. */
  deck: Card[];
  squares: (Card | null)[];
}

export const SIDE = 5;
export const STAR_SCORES = [100, 150, 200];
/** The squares of each row, and then of each column. */
export const LINES = [
  ...range(SIDE).map((row) => range(SIDE).map((column) => row * SIDE + column)),
  ...range(SIDE).map((column) => range(SIDE).map((row) => row * SIDE + column)),
];

const move = moves.fields({ square: moves.int(0, SIDE * SIDE - 1) });
export type Move = MoveOf<typeof move>;
export type Cue = {
  square: number;
  improved: { line: number; gain: number }[];
  /** The better of the two hands that the card joined. */
  best: HandName | undefined;
};

export function cardsIn({ squares }: State, line: readonly number[]): Card[] {
  return line.flatMap((square) => squares[square] ?? []);
}

export const pointsByLine = (state: State): number[] =>
  LINES.map((line) => pointsOf(cardsIn(state, line)));

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start: (rng) => ({
    deck: shuffledDeck(rng).slice(0, SIDE * SIDE),
    squares: range(SIDE * SIDE).map(() => null),
  }),

  play(state, { square }, { cue }) {
    if (state.squares[square] !== null) return false;
    const before = pointsByLine(state);
    state.squares[square] = at(state.deck.splice(-1), 0);
    const gains = pointsByLine(state).map((points, line) => ({
      line,
      gain: points - at(before, line),
    }));
    const joined = LINES.filter((line) => line.includes(square)).map((line) =>
      cardsIn(state, line),
    );
    const best = handOf(maxBy(joined, pointsOf) ?? []);
    cue({ square, improved: gains.filter(({ gain }) => gain > 0), best });
    return true;
  },

  status(state) {
    const score = sum(pointsByLine(state));
    if (state.deck.length > 0) return { phase: 'waiting', score };
    return { phase: score >= at(STAR_SCORES, 0) ? 'won' : 'lost', score };
  },

  undoable: (_move, _state, casual) => casual,
};
