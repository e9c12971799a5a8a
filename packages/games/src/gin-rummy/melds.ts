/** Sets and runs, and the way of laying out a hand that leaves the least deadwood. Aces are low. */
import { at, minBy, sum } from '@playloft/engine/rules';
import { without } from '../kits/cardroom/turns';
import { type Card, inOrder, rankOf } from '../kits/cards/deck';

export interface Arrangement {
  melds: Card[][];
  /** The cards in no meld, in rising order. */
  loose: Card[];
  deadwood: number;
}

export interface Defence extends Arrangement {
  laidOff: Card[];
}

/** From a card to the next of its suit. */
const RUN_STEP = 4;

export const valueOf = (card: Card): number => Math.min(10, rankOf(card));
export const isSet = (meld: readonly Card[]): boolean =>
  rankOf(at(meld, 0)) === rankOf(at(meld, 1));

/** The melds whose lowest card is the first of these, which are in order. */
function meldsFrom(cards: readonly Card[]): Card[][] {
  const first = at(cards, 0);
  const melds: Card[][] = [];
  const run = [first];
  while (cards.includes(first + RUN_STEP * run.length)) {
    run.push(first + RUN_STEP * run.length);
    if (run.length >= 3) melds.push([...run]);
  }
  if (cards.length < 3 || rankOf(at(cards, 2)) !== rankOf(first)) return melds;
  const set = cards.filter((card) => rankOf(card) === rankOf(first));
  if (set.length === 4) melds.push(...set.slice(1).map((spare) => without(set, spare)));
  return [...melds, set];
}

function arrangementsOf(
  cards: readonly Card[],
  melds: Card[][] = [],
  passed: Card[] = [],
): Arrangement[] {
  const loose = [...passed];
  const found: Arrangement[] = [];
  cards.forEach((card, index) => {
    const rest = cards.slice(index);
    for (const meld of meldsFrom(rest))
      found.push(...arrangementsOf(without(rest, ...meld), [...melds, meld], loose));
    loose.push(card);
  });
  return [...found, { melds, loose, deadwood: sum(loose.map(valueOf)) }];
}

function leastOf<Way extends Arrangement>(ways: Way[]): Way {
  return minBy(ways, ({ deadwood }) => deadwood) ?? at(ways, 0);
}

export const arrange = (hand: readonly Card[]): Arrangement =>
  leastOf(arrangementsOf(inOrder(hand)));

/** Runs go first, since a card on a run may let another follow it. */
function layOff(loose: readonly Card[], melds: readonly Card[][]): Card[] {
  const onRuns = melds
    .filter((meld) => !isSet(meld))
    .flatMap((run) => {
      const added: Card[] = [];
      for (let next = Math.max(...run) + RUN_STEP; loose.includes(next); next += RUN_STEP)
        added.push(next);
      for (let next = Math.min(...run) - RUN_STEP; loose.includes(next); next -= RUN_STEP)
        added.push(next);
      return added;
    });
  const ranks = melds.filter(isSet).map((set) => rankOf(at(set, 0)));
  return loose.filter((card) => onRuns.includes(card) || ranks.includes(rankOf(card)));
}

/** The best answer to a knock with these melds. It may give up a meld to lay off more. */
export function defend(hand: readonly Card[], against: readonly Card[][]): Defence {
  return leastOf(
    arrangementsOf(inOrder(hand)).map(({ melds, loose }) => {
      const laidOff = layOff(loose, against);
      const left = without(loose, ...laidOff);
      return { melds, laidOff, loose: left, deadwood: sum(left.map(valueOf)) };
    }),
  );
}

/** The discard that leaves the least deadwood. The card just taken from the pile must stay. */
export function bestDiscard(
  hand: readonly Card[],
  barred: Card | null,
): { card: Card; deadwood: number } {
  const ways = hand
    .filter((card) => card !== barred)
    .map((card) => ({ card, deadwood: arrange(without(hand, card)).deadwood }));
  return minBy(ways, ({ deadwood }) => deadwood) ?? at(ways, 0);
}
