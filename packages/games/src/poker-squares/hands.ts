/** Poker hands, with the American scores for this game. */
import { at } from '@playloft/engine/rules';
import { ACE, type Card, rankOf, suitOf } from '../kits/cards/deck';

export const POINTS = {
  'Royal flush': 100,
  'Straight flush': 75,
  'Four of a kind': 50,
  'Full house': 25,
  Flush: 20,
  Straight: 15,
  'Three of a kind': 10,
  'Two pairs': 5,
  Pair: 2,
};
export type HandName = keyof typeof POINTS;

/** By the number of pairs of cards that share a rank. */
const SETS: Partial<Record<number, HandName>> = {
  1: 'Pair',
  2: 'Two pairs',
  3: 'Three of a kind',
  4: 'Full house',
  6: 'Four of a kind',
};
const FIVE_RANKS = 0b11111;
const TEN_TO_ACE = (0b1111 << 10) | (1 << ACE);

/** Fewer than five cards can make only pairs, threes and fours. */
export function handOf(cards: readonly Card[]): HandName | undefined {
  let ranks = 0;
  let suits = 0;
  let pairs = 0;
  cards.forEach((card, index) => {
    ranks |= 1 << rankOf(card);
    suits |= 1 << suitOf(card);
    for (let other = 0; other < index; other += 1)
      pairs += Number(rankOf(at(cards, other)) === rankOf(card));
  });
  if (pairs > 0 || cards.length < 5) return SETS[pairs];
  const straight = ranks === TEN_TO_ACE || ranks / (ranks & -ranks) === FIVE_RANKS;
  const flush = (suits & (suits - 1)) === 0;
  if (straight && flush) return ranks === TEN_TO_ACE ? 'Royal flush' : 'Straight flush';
  return flush ? 'Flush' : straight ? 'Straight' : undefined;
}

export function pointsOf(cards: readonly Card[]): number {
  const hand = handOf(cards);
  return hand ? POINTS[hand] : 0;
}
