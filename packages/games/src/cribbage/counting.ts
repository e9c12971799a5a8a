/** What cards score: as they are played, and in the show. */
import { at, range, sum } from '@playloft/engine/rules';
import { type Card, inOrder, JACK, rankOf, suitOf } from '../kits/cards/deck';

export type Kind =
  | 'fifteen'
  | 'pair'
  | 'run'
  | 'flush'
  | 'nobs'
  | 'thirty-one'
  | 'go'
  | 'last'
  | 'heels'
  | 'muggins';

export interface Combination {
  kind: Kind;
  points: number;
  cards: Card[];
}

export const LIMIT = 31;

export const valueOf = (card: Card): number => Math.min(10, rankOf(card));
export const countOf = (cards: readonly Card[]): number => sum(cards.map(valueOf));
export const pointsOf = (combinations: readonly Combination[]): number =>
  sum(combinations.map(({ points }) => points));

export const playable = (hand: readonly Card[], row: readonly Card[]): Card[] =>
  hand.filter((card) => countOf(row) + valueOf(card) <= LIMIT);

function isRun(cards: readonly Card[]): boolean {
  return (
    cards.length >= 3 &&
    inOrder(cards).every((card, index, sorted) => rankOf(card) === rankOf(at(sorted, 0)) + index)
  );
}

/** What the last card of a row has just scored. */
export function pegged(row: readonly Card[]): Combination[] {
  const count = countOf(row);
  const rank = rankOf(at(row, row.length - 1));
  const alike = row.length - 1 - row.findLastIndex((card) => rankOf(card) !== rank);
  const run = range(row.length)
    .map((start) => row.slice(start))
    .find(isRun);
  const found: Combination[] = [];
  if (count === 15 || count === LIMIT)
    found.push({ kind: count === 15 ? 'fifteen' : 'thirty-one', points: 2, cards: [...row] });
  if (alike > 1)
    found.push({ kind: 'pair', points: alike * (alike - 1), cards: row.slice(-alike) });
  if (run) found.push({ kind: 'run', points: run.length, cards: run });
  return found;
}

/** Fifteens, pairs and runs, which depend on ranks alone. */
function rankCombinations(five: readonly Card[]): Combination[] {
  const sorted = inOrder(five);
  const subsets = range(1 << sorted.length).map((bits) =>
    sorted.filter((_card, index) => bits & (1 << index)),
  );
  const runs = subsets.filter(isRun);
  const longest = Math.max(0, ...runs.map((run) => run.length));
  const isPair = (cards: Card[]): boolean =>
    cards.length === 2 && rankOf(at(cards, 0)) === rankOf(at(cards, 1));
  return [
    ...subsets
      .filter((cards) => countOf(cards) === 15)
      .map((cards) => ({ kind: 'fifteen' as const, points: 2, cards })),
    ...subsets.filter(isPair).map((cards) => ({ kind: 'pair' as const, points: 2, cards })),
    ...runs
      .filter((run) => run.length === longest)
      .map((cards) => ({ kind: 'run' as const, points: longest, cards })),
  ];
}

/** A crib's flush needs the starter too. */
function suitCombinations(hand: readonly Card[], starter: Card, isCrib: boolean): Combination[] {
  const suit = suitOf(at(hand, 0));
  const found: Combination[] = [];
  if (hand.every((card) => suitOf(card) === suit)) {
    if (suitOf(starter) === suit)
      found.push({ kind: 'flush', points: 5, cards: [...hand, starter] });
    else if (!isCrib) found.push({ kind: 'flush', points: 4, cards: [...hand] });
  }
  const nobs = hand.find((card) => rankOf(card) === JACK && suitOf(card) === suitOf(starter));
  if (nobs !== undefined) found.push({ kind: 'nobs', points: 1, cards: [nobs] });
  return found;
}

export function showOf(hand: readonly Card[], starter: Card, isCrib: boolean): Combination[] {
  return [...rankCombinations([...hand, starter]), ...suitCombinations(hand, starter, isCrib)];
}

/** Their product names a handful of ranks, in whatever order. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
/** There are only some thousands of those, and an opponent asks about each again and again. */
const pointsByRanks = new Map<number, number>();

export function rankPoints(cards: readonly Card[]): number {
  const key = cards.reduce((product, card) => product * at(PRIMES, rankOf(card) - 1), 1);
  const known = pointsByRanks.get(key);
  if (known !== undefined) return known;
  const points = pointsOf(rankCombinations(cards));
  pointsByRanks.set(key, points);
  return points;
}

/** The total of `showOf`, quickly. */
export function showPoints(hand: readonly Card[], starter: Card, isCrib: boolean): number {
  return rankPoints([...hand, starter]) + pointsOf(suitCombinations(hand, starter, isCrib));
}
