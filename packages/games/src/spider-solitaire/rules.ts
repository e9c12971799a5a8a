/** Spider: ten columns, a stock of five deals, and eight places for finished runs. */
import { at, range, type Rules, sum } from '@playloft/engine/rules';
import { type Card, cardOf, KING, rankOf, suitOf } from '../kits/cards/deck';
import { cardsHome } from '../kits/patience/foundations';
import {
  type Laws,
  type PatienceCue,
  type PatienceMove,
  patienceRules,
  runLength,
  type Table,
  tableOf,
  topOf,
} from '../kits/patience/patience';
import type { Options } from './meta';

export interface State extends Table {
  suits: number;
}

export const STOCK = 0;
export const HOMES = range(8).map((home) => home + 1);
export const COLUMNS = range(10).map((column) => column + 9);

/** Spades first, then hearts, so that two suits differ in colour. */
const SUIT_ORDER = [3, 2, 0, 1];
const SUIT_COUNTS = { one: 1, two: 2, four: 4 };
const POINTS = { uncovered: 5, run: 100, win: 500, moveSaved: 3 };
const HIDDEN_AT_FIRST = 44;
const SLOWEST_MOVES = 350;

export const follows = (card: Card, under: Card): boolean =>
  rankOf(card) === rankOf(under) - 1 && suitOf(card) === suitOf(under);

export const runsDone = (state: State): number => cardsHome(state, HOMES) / KING;

/** A gap stops a deal, unless there are too few cards left to fill every column. */
export function mustFillGap(state: State): boolean {
  const heights = COLUMNS.map((pile) => at(state.piles, pile).length);
  return heights.includes(0) && sum(heights) >= COLUMNS.length;
}

export const laws: Laws<State> = {
  canLift: (state, pile, count) =>
    COLUMNS.includes(pile) && count <= runLength(state, pile, follows),

  canDrop(state, { to }, card) {
    const top = topOf(state, to);
    return COLUMNS.includes(to) && (top === undefined || rankOf(card) === rankOf(top) - 1);
  },

  draw(state) {
    const stock = at(state.piles, STOCK);
    if (stock.length === 0 || mustFillGap(state)) return false;
    for (const pile of COLUMNS) at(state.piles, pile).push(...stock.splice(-1));
    state.hidden[STOCK] = stock.length;
    return true;
  },

  automatic(state) {
    const from = COLUMNS.find((pile) => runLength(state, pile, follows) === KING);
    return from === undefined ? undefined : { from, to: at(HOMES, runsDone(state)), count: KING };
  },

  isWon: (state) => runsDone(state) === HOMES.length,

  score(state) {
    const uncovered = HIDDEN_AT_FIRST - sum(COLUMNS.map((pile) => at(state.hidden, pile)));
    const bonus = laws.isWon(state)
      ? POINTS.win + POINTS.moveSaved * Math.max(0, SLOWEST_MOVES - state.moves)
      : 0;
    return (POINTS.uncovered * uncovered + POINTS.run * runsDone(state) + bonus) * state.suits;
  },
};

export const rules: Rules<State, PatienceMove, PatienceCue, Options> = {
  version: 1,
  ...patienceRules(laws),

  start(rng, { options }) {
    const suits = SUIT_COUNTS[options.suits];
    const stock = rng.shuffled(
      range(8).flatMap((set) =>
        range(KING).map((rank) => cardOf(rank + 1, at(SUIT_ORDER, set % suits), set)),
      ),
    );
    const columns = range(10).map((column) => stock.splice(0, column < 4 ? 6 : 5));
    const hidden = [
      stock.length,
      ...HOMES.map(() => 0),
      ...columns.map((cards) => cards.length - 1),
    ];
    return { ...tableOf([stock, ...HOMES.map(() => []), ...columns], hidden), suits };
  },
};
