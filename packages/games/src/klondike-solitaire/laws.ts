/** Klondike: seven columns, a stock and its waste, and four foundations. */
import { at, range, sum } from '@playloft/engine/rules';
import { type Card, DECK_SIZE, KING, rankOf } from '../kits/cards/deck';
import { bare, buildsOn, cardsHome, homeShifts } from '../kits/patience/foundations';
import { alternates, type Laws, type Table, tableOf, topOf } from '../kits/patience/patience';

export interface State extends Table {
  drawCount: number;
}

export const STOCK = 0;
export const WASTE = 1;
export const FOUNDATIONS = [2, 3, 4, 5];
export const COLUMNS = range(7).map((column) => column + 6);

const POINTS = { home: 10, uncovered: 5, win: 500, moveSaved: 4 };
const HIDDEN_AT_FIRST = 21;
const SLOWEST_MOVES = 250;

export function dealt(cards: readonly Card[], drawCount: number): State {
  const deck = [...cards];
  const columns = range(7).map((column) => deck.splice(0, column + 1));
  const piles = [deck, [], ...FOUNDATIONS.map(() => []), ...columns];
  return { ...tableOf(piles, [deck.length, 0, 0, 0, 0, 0, ...range(7)]), drawCount };
}

const hiddenInColumns = (state: State): number => sum(state.hidden) - at(state.hidden, STOCK);

export const laws: Laws<State> = {
  canLift: (_state, pile, count) => count === 1 || COLUMNS.includes(pile),

  canDrop(state, { to, count }, card) {
    const top = topOf(state, to);
    if (FOUNDATIONS.includes(to)) return count === 1 && buildsOn(card, top);
    return (
      COLUMNS.includes(to) && (top === undefined ? rankOf(card) === KING : alternates(card, top))
    );
  },

  draw(state) {
    const stock = at(state.piles, STOCK);
    const waste = at(state.piles, WASTE);
    if (stock.length + waste.length === 0) return false;
    if (stock.length > 0) waste.push(...stock.splice(-state.drawCount).reverse());
    else stock.push(...waste.splice(0).reverse());
    state.hidden[STOCK] = stock.length;
    return true;
  },

  automatic(state) {
    if (sum(state.hidden) > 0 || at(state.piles, WASTE).length > 1) return undefined;
    const [shift] = homeShifts(state, [WASTE, ...COLUMNS], FOUNDATIONS);
    return shift && bare(shift);
  },

  isWon: (state) => cardsHome(state, FOUNDATIONS) === DECK_SIZE,

  score(state) {
    const progress =
      POINTS.home * cardsHome(state, FOUNDATIONS) +
      POINTS.uncovered * (HIDDEN_AT_FIRST - hiddenInColumns(state));
    const bonus = laws.isWon(state)
      ? POINTS.win + POINTS.moveSaved * Math.max(0, SLOWEST_MOVES - state.moves)
      : 0;
    return (progress + bonus) * (state.drawCount === 1 ? 1 : 2);
  },
};
