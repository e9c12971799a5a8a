/** Tripeaks: play cards one higher or one lower than the last, in streaks, until the layout is clear. */
import { moves, type Rng, type Rules } from '@playloft/engine/rules';
import { DECK_SIZE, shuffledDeck } from '../kits/cards/deck';
import { allOf, MOST_PLACES, wayOut } from '../kits/stacks/stack';
import { placesAt, stockAt } from './levels';
import {
  after,
  isSpecial,
  type Move,
  movesIn,
  playable,
  PUZZLE,
  takenBy,
  type Trail,
} from './trail';

export type Options = { wraps: 'yes' | 'no' };

export interface State extends Trail {
  points: number;
  longestStreak: number;
}

export type Cue =
  | { kind: 'drew' }
  | {
      kind: 'played';
      places: number[];
      count: number;
      points: number;
      streak: number;
      cardsWon: number;
    }
  | { kind: 'cleared'; spare: number };

/** A deal whose way out is harder to find than this is no fun, and is not dealt. */
const DEAL_BUDGET = 600;
const POINTS = { card: 10, gem: 100, placeCleared: 20, spareCard: 40 };
const LONGEST_STREAK_PAID = 10;

function deal(rng: Rng, level: number, wraps: boolean): Trail {
  const places = placesAt(level);
  for (;;) {
    // The second deck is only for a stock that outlasts the first.
    const [top = 0, ...pack] = [
      ...shuffledDeck(rng),
      ...shuffledDeck(rng).map((card) => card + DECK_SIZE),
    ];
    const cards = pack.splice(0, places.length);
    const trail = {
      level,
      wraps,
      cards,
      pack,
      top,
      left: allOf(places),
      stock: stockAt(level),
      drawn: 0,
      streak: 0,
    };
    if (playable(trail).length > 0 && wayOut(PUZZLE, trail, DEAL_BUDGET)) return trail;
  }
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move: moves.union([
    moves.fields({ place: moves.int(0, MOST_PLACES - 1) }),
    moves.fields({ draw: moves.literal(true) }),
  ]),

  start: (rng, { level, options }) => ({
    ...deal(rng, level, options.wraps === 'yes'),
    points: 0,
    longestStreak: 0,
  }),

  play(state, move, { cue }) {
    if ('draw' in move) {
      if (state.drawn === state.stock) return false;
      Object.assign(state, after(state, move));
      cue({ kind: 'drew' });
      return true;
    }
    if (!playable(state).includes(move.place)) return false;
    const { stock } = state;
    const places = takenBy(state, move.place);
    Object.assign(state, after(state, move));
    const { streak } = state;
    const gems = places.filter((place) => isSpecial(state, place, 'gem')).length;
    const points =
      POINTS.card * places.length * Math.min(LONGEST_STREAK_PAID, streak) + POINTS.gem * gems;
    state.points += points;
    state.longestStreak = Math.max(state.longestStreak, streak);
    cue({
      kind: 'played',
      places,
      count: places.length,
      points,
      streak,
      cardsWon: state.stock - stock,
    });
    if (state.left !== 0) return true;
    const spare = state.stock - state.drawn;
    state.points += POINTS.placeCleared * state.cards.length + POINTS.spareCard * spare;
    cue({ kind: 'cleared', spare });
    return true;
  },

  status: (state) => ({
    phase: state.left === 0 ? 'won' : movesIn(state).length > 0 ? 'waiting' : 'lost',
    score: state.points,
  }),

  /** Nearly every move shows a card. */
  undoable: (_move, _state, casual) => casual,
};
