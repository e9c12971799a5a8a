/** Pyramid: take cards off in pairs that make thirteen, until none of the pyramid is left. */
import { at, moves, type Rng, type Rules } from '@playloft/engine/rules';
import { type Card, DECK_SIZE, shuffledDeck } from '../kits/cards/deck';
import { allOf, isLeft, wayOut } from '../kits/stacks/stack';
import { LEVELS, placesAt, SANDY, SCARAB } from './levels';
import { after, type Move, movesIn, PUZZLE, type Tomb } from './tomb';

export type Options = { overlap: 'yes' | 'no' };

export interface State extends Tomb {
  points: number;
  /** The takings since the last draw. */
  chain: number;
  longestChain: number;
}

export type Cue =
  | { kind: 'drew' | 'turned' }
  | { kind: 'took'; cards: Card[]; points: number; chain: number; scarabs: number }
  | { kind: 'cleared'; turnsLeft: number };

/** A deal whose way out is harder to find than this is no fun, and is not dealt. */
const DEAL_BUDGET = 1200;
const POINTS = { card: 10, scarab: 100, placeCleared: 30, turnLeft: 250 };
const LONGEST_CHAIN_PAID = 5;

function deal(rng: Rng, level: number, overlap: boolean): Tomb {
  const places = placesAt(level);
  for (;;) {
    const talon = shuffledDeck(rng);
    const cards = talon.splice(0, places.length);
    const tomb = {
      level,
      overlap,
      cards,
      talon,
      left: allOf(places),
      cursor: 0,
      turnsLeft: at(LEVELS, level - 1).passes - 1,
    };
    if (wayOut(PUZZLE, tomb, DEAL_BUDGET)) return tomb;
  }
}

export function isLegal(tomb: Tomb, { cards }: Move): boolean {
  return movesIn(tomb).some(
    (move) =>
      move.cards.length === cards.length && move.cards.every((card) => cards.includes(card)),
  );
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move: moves.fields({ cards: moves.list(moves.int(0, DECK_SIZE - 1), 2) }),

  start: (rng, { level, options }) => ({
    ...deal(rng, level, options.overlap === 'yes'),
    points: 0,
    chain: 0,
    longestChain: 0,
  }),

  play(state, move, { cue }) {
    if (!isLegal(state, move)) return false;
    const before = state.left;
    Object.assign(state, after(state, move));
    if (move.cards.length === 0) {
      state.chain = 0;
      cue({ kind: state.cursor === 0 ? 'turned' : 'drew' });
      return true;
    }
    const places = placesAt(state.level);
    const cleared = places.filter((_place, index) => isLeft(before & ~state.left, index));
    const scarabs = cleared.filter(({ mark }) => mark === SCARAB).length;
    state.chain += 1;
    state.longestChain = Math.max(state.longestChain, state.chain);
    const points =
      POINTS.card * cleared.length * Math.min(LONGEST_CHAIN_PAID, state.chain) +
      POINTS.scarab * scarabs;
    state.points += points;
    cue({ kind: 'took', cards: move.cards, points, chain: state.chain, scarabs });
    if (state.left !== 0) return true;
    state.points += POINTS.placeCleared * places.length + POINTS.turnLeft * state.turnsLeft;
    cue({ kind: 'cleared', turnsLeft: state.turnsLeft });
    return true;
  },

  status(state) {
    const phase = state.left === 0 ? 'won' : movesIn(state).length > 0 ? 'waiting' : 'lost';
    return { phase, score: state.points };
  },

  /** In the first pass, whatever moves the stock shows a card. So may a pair taken off sand. */
  undoable(move, state, casual) {
    const { passes, plan } = at(LEVELS, state.level - 1);
    const movesStock =
      move.cards.length === 0 || move.cards.includes(state.talon[state.cursor] ?? -1);
    return casual || (!plan.includes(SANDY) && (!movesStock || state.turnsLeft < passes - 1));
  },
};
