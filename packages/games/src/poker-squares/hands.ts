/** Poker hands, with the American scores for this game. */
import { at } from '@playloft/engine/rules';
import { ACE, type Card, rankOf, suitOf } from '../kits/cards/deck';
import { t } from './messages';

export const POINTS = {
  'royal-flush': 100,
  'straight-flush': 75,
  'four-of-a-kind': 50,
  'full-house': 25,
  flush: 20,
  straight: 15,
  'three-of-a-kind': 10,
  'two-pairs': 5,
  pair: 2,
};
export type HandName = keyof typeof POINTS;

export const HAND_NAMES: Record<HandName, string> = {
  'royal-flush': t('Royal flush'),
  'straight-flush': t('Straight flush'),
  'four-of-a-kind': t('Four of a kind'),
  'full-house': t('Full house'),
  flush: t('Flush', { context: 'poker' }),
  straight: t('Straight', { context: 'poker' }),
  'three-of-a-kind': t('Three of a kind'),
  'two-pairs': t('Two pairs'),
  pair: t('Pair', { context: 'poker' }),
};

/** By the number of pairs of cards that share a rank. */
const SETS: Partial<Record<number, HandName>> = {
  1: 'pair',
  2: 'two-pairs',
  3: 'three-of-a-kind',
  4: 'full-house',
  6: 'four-of-a-kind',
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
  if (straight && flush) return ranks === TEN_TO_ACE ? 'royal-flush' : 'straight-flush';
  return flush ? 'flush' : straight ? 'straight' : undefined;
}

export function pointsOf(cards: readonly Card[]): number {
  const hand = handOf(cards);
  return hand ? POINTS[hand] : 0;
}
