/** FreeCell: eight open columns, four cells and four foundations. */
import { at, range } from '@playloft/engine/rules';
import { type Card, DECK_SIZE } from '../kits/cards/deck';
import { bare, buildsOn, cardsHome, homeShifts, isSpare } from '../kits/patience/foundations';
import {
  alternates,
  type Laws,
  runLength,
  type Table,
  tableOf,
  topOf,
} from '../kits/patience/patience';

export interface State extends Table {
  deal: number;
  /** The player named the deal, and so may know it by heart. */
  picked: boolean;
}

export const CELLS = [0, 1, 2, 3];
export const FOUNDATIONS = [4, 5, 6, 7];
export const COLUMNS = range(8).map((column) => column + 8);
export const LAST_DEAL = 32_000;
export const IMPOSSIBLE_DEAL = 11_982;

const POINTS = { home: 10, win: 500, moveSaved: 8 };
const SLOWEST_MOVES = 160;
const SOURCES = [...CELLS, ...COLUMNS];

/** The numbering that players share: a linear congruential generator picks from a sorted deck. */
export function dealt(deal: number, picked = false): State {
  const deck = range(DECK_SIZE);
  const piles = range(16).map((): Card[] => []);
  let random = deal;
  for (const turn of range(DECK_SIZE)) {
    random = (Math.imul(random, 214_013) + 2_531_011) & 0x7fffffff;
    const index = (random >> 16) % deck.length;
    at(piles, at(COLUMNS, turn % 8)).push(at(deck, index));
    deck[index] = at(deck, deck.length - 1);
    deck.pop();
  }
  return { ...tableOf(piles), deal, picked };
}

export function longestMove(state: State, to?: number): number {
  const isFree = (pile: number): boolean => pile !== to && topOf(state, pile) === undefined;
  return (CELLS.filter(isFree).length + 1) << COLUMNS.filter(isFree).length;
}

export const laws: Laws<State> = {
  canLift: (state, pile, count) =>
    !FOUNDATIONS.includes(pile) && count <= runLength(state, pile, alternates),

  canDrop(state, { to, count }, card) {
    const top = topOf(state, to);
    if (CELLS.includes(to)) return count === 1 && top === undefined;
    if (FOUNDATIONS.includes(to)) return count === 1 && buildsOn(card, top);
    return (top === undefined || alternates(card, top)) && count <= longestMove(state, to);
  },

  automatic(state) {
    const shift = homeShifts(state, SOURCES, FOUNDATIONS).find(({ card }) =>
      isSpare(state, card, FOUNDATIONS),
    );
    return shift && bare(shift);
  },

  isWon: (state) => cardsHome(state, FOUNDATIONS) === DECK_SIZE,

  score(state) {
    const bonus = laws.isWon(state)
      ? POINTS.win + POINTS.moveSaved * Math.max(0, SLOWEST_MOVES - state.moves)
      : 0;
    return (POINTS.home * cardsHome(state, FOUNDATIONS) + bonus) / (state.picked ? 2 : 1);
  },
};
