/** Basic strategy for six decks, a dealer who stands on soft 17, doubling after a split and late surrender. */
import { at, range } from '@playloft/engine/rules';
import type { Card } from '../kits/cards/deck';
import { countOf, pipsOf, totalOf } from './hands';
import { t } from './messages';

export type Act = 'hit' | 'stand' | 'double' | 'split' | 'surrender' | 'insure' | 'decline';

/** The dealer's cards, with the ace as 11, against which to act. */
type Against = Partial<Record<number, readonly number[]>>;

const from = (low: number, high: number): number[] =>
  range(high - low + 1).map((step) => low + step);

const SPLIT_PAIRS: Against = {
  1: from(2, 11),
  2: from(2, 7),
  3: from(2, 7),
  4: [5, 6],
  6: from(2, 6),
  7: from(2, 7),
  8: from(2, 11),
  9: [...from(2, 6), 8, 9],
};
const SURRENDER_HARD: Against = { 15: [10], 16: from(9, 11) };
const DOUBLE_HARD: Against = { 9: from(3, 6), 10: from(2, 9), 11: from(2, 10) };
const DOUBLE_SOFT: Against = {
  13: [5, 6],
  14: [5, 6],
  15: from(4, 6),
  16: from(4, 6),
  17: from(3, 6),
  18: from(3, 6),
};

export function soundestAct(cards: readonly Card[], upCard: Card, allowed: readonly Act[]): Act {
  if (allowed.includes('decline')) return 'decline';
  const dealer = totalOf([upCard]);
  const { total, soft } = countOf(cards);
  if (allowed.includes('split') && SPLIT_PAIRS[pipsOf(at(cards, 0))]?.includes(dealer))
    return 'split';
  if (allowed.includes('surrender') && !soft && SURRENDER_HARD[total]?.includes(dealer))
    return 'surrender';
  if (allowed.includes('double') && (soft ? DOUBLE_SOFT : DOUBLE_HARD)[total]?.includes(dealer))
    return 'double';
  if (soft) return total > 18 || (total === 18 && dealer <= 8) ? 'stand' : 'hit';
  const dealerIsWeak = dealer <= 6 && (total > 12 || (total === 12 && dealer >= 4));
  return total >= 17 || dealerIsWeak ? 'stand' : 'hit';
}

export function reasonFor(act: Act, cards: readonly Card[]): string {
  const { total, soft } = countOf(cards);
  if (act === 'decline') return t('Decline: only 4 cards in 13 count ten');
  if (act === 'surrender') return t('Surrender: {total} loses about 3 times in 4', { total });
  if (act === 'split') return t('Split: two hands do better than this one');
  if (act === 'double') return t('Double: one more card should put you ahead');
  if (act === 'stand')
    return total >= 17
      ? t('Stand: {total} is hard to improve', { total })
      : t('Stand: this dealer often busts');
  return soft || total <= 11
    ? t('Hit: one card cannot bust you')
    : t('Hit: the dealer will likely beat {total}', { total });
}
