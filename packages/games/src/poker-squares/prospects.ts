/** What a player could work out alone: what the next card would gain, and what each line may become. */
import { range, sum } from '@playloft/engine/rules';
import { type Card, suitOf } from '../kits/cards/deck';
import { pointsOf } from './hands';
import { cardsIn, linesOf, openSquares, SIDE, type State } from './rules';

/** For each square, the points that the card in hand would add there at once. */
export function gainsOf(state: State): number[] {
  const open = openSquares(state);
  const inHand = state.deck.slice(-1);
  const gainIn = (cards: Card[]): number => pointsOf([...cards, ...inHand]) - pointsOf(cards);
  return range(SIDE * SIDE).map((square) =>
    open.includes(square)
      ? sum(
          linesOf(state)
            .filter((line) => line.includes(square))
            .map((line) => gainIn(cardsIn(state, line))),
        )
      : 0,
  );
}

/** The suit of an unfinished line of two or more cards that could still be a flush. */
export function flushDrawOf(cards: readonly Card[]): number | undefined {
  const [suit, other] = new Set(cards.map(suitOf));
  return cards.length >= 2 && cards.length < SIDE && other === undefined ? suit : undefined;
}
