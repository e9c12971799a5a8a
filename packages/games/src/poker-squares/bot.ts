/** Collects suits down the columns and ranks along the rows. It sees only the card in hand. */
import { at, maxBy, sum } from '@playloft/engine/rules';
import { type Card, rankOf, suitOf } from '../kits/cards/deck';
import { pointsOf } from './hands';
import { cardsIn, linesOf, type Move, openSquares, passesLeft, SIDE, type State } from './rules';

/** What a column of one suit promises, by its length. */
const FLUSH_PROMISE = [0, 3, 7, 11, 15, 0];
/** What each empty square of a row promises, by the ranks that the row already holds. */
const SET_PROMISE = [2.6, 3, 3, 1.2, 0.4, 0];

const PASS_BELOW = -3;

function promiseOf(cards: Card[], isColumn: boolean): number {
  const suited = new Set(cards.map(suitOf)).size === 1;
  const ranks = new Set(cards.map(rankOf)).size;
  const hope = isColumn
    ? suited
      ? at(FLUSH_PROMISE, cards.length)
      : cards.length === 0
        ? 2
        : 0
    : (SIDE - cards.length) * at(SET_PROMISE, ranks);
  return pointsOf(cards) + hope + (isColumn ? 0 : 4 * (cards.length - ranks));
}

export function bot(state: State): Move | undefined {
  const card = state.deck.at(-1) ?? 0;
  const gainAt = (square: number): number =>
    sum(
      linesOf(state)
        .slice(0, 2 * SIDE)
        .map((line, index) => {
          if (!line.includes(square)) return 0;
          const cards = cardsIn(state, line);
          return promiseOf([...cards, card], index >= SIDE) - promiseOf(cards, index >= SIDE);
        }),
    );
  const square = maxBy(openSquares(state), gainAt);
  if (square === undefined) return undefined;
  return passesLeft(state) > 0 && gainAt(square) < PASS_BELOW ? { pass: true } : { square };
}
