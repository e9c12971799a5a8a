/** The ranking of poker hands. Opponents rank hundreds for each choice, so it works on bits. */
import { type Card, powerOf, suitOf } from '../kits/cards/deck';

export const CATEGORIES = [
  'high',
  'pair',
  'twoPair',
  'trips',
  'straight',
  'flush',
  'fullHouse',
  'quads',
  'straightFlush',
] as const;
export type Category = (typeof CATEGORIES)[number];

/** A strength is a category, then two sets of ranks that break ties in turn, of 13 bits each. */
const BITS = 13;
const [PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH] = [
  1, 2, 3, 4, 5, 6, 7, 8,
];

const strength = (category: number, first: number, second = 0): number =>
  (category << (2 * BITS)) | (first << BITS) | second;

function highest(ranks: number, count = 1): number {
  let kept = 0;
  for (let taken = 0; taken < count && kept !== ranks; taken += 1)
    kept |= 1 << (31 - Math.clz32(ranks & ~kept));
  return kept;
}

/** A bit that is higher for a higher straight, or 0. The ace also counts low. */
function straightIn(ranks: number): number {
  const line = (ranks << 1) | (ranks >> (BITS - 1));
  return highest(line & (line >> 1) & (line >> 2) & (line >> 3) & (line >> 4));
}

/** Of the best five among up to seven cards. The higher number wins. */
export function strengthOf(cards: readonly Card[]): number {
  const suits = [0, 0, 0, 0];
  let [ones, twos, threes, fours] = [0, 0, 0, 0];
  for (const card of cards) {
    const bit = 1 << (powerOf(card) - 2);
    suits[suitOf(card)] = (suits[suitOf(card)] ?? 0) | bit;
    fours |= threes & bit;
    threes |= twos & bit;
    twos |= ones & bit;
    ones |= bit;
  }
  const flush = suits.find((ranks) => highest(ranks, 4) !== ranks) ?? 0;
  const trips = highest(threes);
  if (straightIn(flush)) return strength(STRAIGHT_FLUSH, straightIn(flush));
  if (fours) return strength(QUADS, fours, highest(ones & ~fours));
  if (trips && twos !== trips) return strength(FULL_HOUSE, trips, highest(twos & ~trips));
  if (flush) return strength(FLUSH, highest(flush, 5));
  if (straightIn(ones)) return strength(STRAIGHT, straightIn(ones));
  if (trips) return strength(TRIPS, trips, highest(ones & ~trips, 2));
  const pairs = highest(twos, 2);
  if (pairs !== highest(twos)) return strength(TWO_PAIR, pairs, highest(ones & ~pairs));
  return pairs ? strength(PAIR, pairs, highest(ones & ~pairs, 3)) : strength(0, highest(ones, 5));
}

export const categoryOf = (cards: readonly Card[]): Category =>
  CATEGORIES[strengthOf(cards) >> (2 * BITS)] ?? 'high';

/** The five that make the hand. */
export function bestFive(cards: readonly Card[]): Card[] {
  const best = strengthOf(cards);
  return cards.reduce(
    (kept, card) => {
      const fewer = kept.filter((other) => other !== card);
      return kept.length > 5 && strengthOf(fewer) === best ? fewer : kept;
    },
    [...cards],
  );
}
