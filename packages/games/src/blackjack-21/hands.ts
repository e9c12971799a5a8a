/** What a hand is worth, and how it fares against the dealer's. */
import { sum } from '@playloft/engine/rules';
import { ACE, type Card, rankOf } from '../kits/cards/deck';

export interface Hand {
  cards: Card[];
  doubled: boolean;
  surrendered?: true;
}

export type Result = 'blackjack' | 'win' | 'push' | 'lose' | 'bust' | 'surrender';

export const BEST = 21;

export const pipsOf = (card: Card): number => Math.min(10, rankOf(card));

/** A soft total counts an ace as 11. */
export function countOf(cards: readonly Card[]): { total: number; soft: boolean } {
  const hard = sum(cards.map(pipsOf));
  const soft = hard + 10 <= BEST && cards.some((card) => rankOf(card) === ACE);
  return { total: soft ? hard + 10 : hard, soft };
}

export const totalOf = (cards: readonly Card[]): number => countOf(cards).total;
export const isNatural = (cards: readonly Card[]): boolean =>
  cards.length === 2 && totalOf(cards) === BEST;

/** Twenty-one after a split is no blackjack. */
export function resultOf(
  { cards, surrendered }: Hand,
  dealer: readonly Card[],
  split: boolean,
): Result {
  const total = totalOf(cards);
  if (surrendered) return 'surrender';
  if (total > BEST) return 'bust';
  if (isNatural(cards) && !split) return isNatural(dealer) ? 'push' : 'blackjack';
  if (totalOf(dealer) > BEST || total > totalOf(dealer)) return 'win';
  return total === totalOf(dealer) ? 'push' : 'lose';
}
