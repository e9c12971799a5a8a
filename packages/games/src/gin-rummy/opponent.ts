/**
 * Easy players break up their own pairs and miss a good upcard. Medium ones keep what is close to a
 * meld. Hard ones count which of those can still be filled, and hold back what their rival wants.
 */
import {
  at,
  maxBy,
  type Opponent,
  range,
  type Rng,
  type Strength,
  sum,
} from '@playloft/engine/rules';
import { without } from '../kits/cardroom/turns';
import { type Card, DECK_SIZE, rankOf, suitOf } from '../kits/cards/deck';
import { isBigGin } from './match';
import { arrange, bestDiscard, valueOf } from './melds';
import type { Move, Seen } from './state';

const SLIPS: Record<Strength, number> = { easy: 0.45, medium: 0.12, hard: 0 };
/** From here on the rival is probably low too, and a loose knock is undercut. */
const LATE_STOCK = 10;
const LATE_LIMIT = 5;

export function areNeighbours(card: Card, other: Card): boolean {
  const gap = Math.abs(rankOf(card) - rankOf(other));
  return card !== other && (gap === 0 || (gap <= 2 && suitOf(card) === suitOf(other)));
}

/** The cards that would make a meld of two neighbours. */
function fillersOf(low: Card, high: Card): Card[] {
  if (rankOf(low) === rankOf(high))
    return without(
      range(4).map((suit) => low - suitOf(low) + suit),
      low,
      high,
    );
  return high - low === 8
    ? [low + 4]
    : [low - 4, high + 4].filter((card) => card >= 0 && card < DECK_SIZE);
}

/** What the loose cards promise: for each card that may yet come, the deadwood that it would meld. */
function promiseOf(loose: readonly Card[], gone: ReadonlySet<Card>, meldBonus: number): number {
  const gains = new Map<Card, number>();
  loose.forEach((low, index) => {
    for (const high of loose.slice(index + 1).filter((card) => areNeighbours(low, card))) {
      const gain = meldBonus + valueOf(low) + valueOf(high);
      for (const filler of fillersOf(low, high)) if (!gone.has(filler)) gains.set(filler, gain);
    }
  });
  return sum([...gains.values()]);
}

/** How likely a card is to finish a meld of the rival's. */
export function dangerOf({ picked, pile, hand, awaited }: Seen, card: Card): number {
  const wanted = at(picked, 1 - at(awaited, 0)).filter((other) => areNeighbours(card, other));
  const accounted = [...pile, ...hand].filter((other) => areNeighbours(card, other));
  return 2 * wanted.length - 0.35 * accounted.length;
}

function expertDiscard(seen: Seen, cards: readonly Card[]): Card | undefined {
  const { hand, pile, picked, stockCount, limit } = seen;
  const gone = new Set([...hand, ...pile, ...picked.flat()]);
  // The chance that one wanted card turns up while there is time to use it.
  const hope = 0.05 + 0.004 * stockCount;
  return maxBy(cards, (card) => {
    const { loose, deadwood, melds } = arrange(without(hand, card));
    // With two melds down and few cards loose, low cards knock sooner than a third meld comes.
    const isClosing = limit > 0 && melds.length >= 2 && loose.length <= 3;
    const burden = limit === 0 ? 7 * loose.length + 0.2 * deadwood : deadwood + loose.length;
    return (
      (isClosing ? 0.5 : 1) * hope * promiseOf(loose, gone, 10) - burden - dangerOf(seen, card)
    );
  });
}

function chooseDiscard(seen: Seen, strength: Strength, rng: Rng): Move {
  const { hand, barred, limit, stockCount } = seen;
  const best = bestDiscard(hand, barred);
  // An easy player hangs on for a tidier hand, and a hard one only once an undercut is likely.
  const isWary =
    best.deadwood > LATE_LIMIT &&
    (strength === 'easy' || (strength === 'hard' && stockCount <= LATE_STOCK));
  if (isBigGin(seen, hand) || (best.deadwood <= limit && !isWary))
    return { discard: best.card, knock: true };
  const loose = arrange(hand).loose.filter((card) => card !== barred);
  if (loose.length === 0) return { discard: best.card, knock: false };
  if (rng.chance(SLIPS[strength])) return { discard: rng.pick(loose), knock: false };
  const friendsOf = (card: Card): number =>
    loose.filter((other) => areNeighbours(card, other)).length;
  const card =
    strength === 'hard'
      ? expertDiscard(seen, loose)
      : maxBy(loose, (one) => valueOf(one) - (strength === 'medium' ? 2 * friendsOf(one) : 0));
  return { discard: card ?? best.card, knock: false };
}

function wantsUpcard({ hand, pile, limit }: Seen, strength: Strength, rng: Rng): boolean {
  const upcard = at(pile, pile.length - 1);
  const before = arrange(hand);
  const after = arrange([...hand, upcard]);
  if (rng.chance(SLIPS[strength])) return false;
  if (after.loose.length < before.loose.length + 1 && after.deadwood <= before.deadwood)
    return true;
  if (strength !== 'hard' || before.melds.length < 2) return false;
  return bestDiscard([...hand, upcard], upcard).deadwood <= limit;
}

export const opponent: Opponent<Seen, Move> = (seen, strength, rng) => {
  if (seen.step === 'scoring') return { ready: true };
  if (seen.step === 'discarding') return chooseDiscard(seen, strength, rng);
  if (seen.step !== 'blind' && wantsUpcard(seen, strength, rng)) return { draw: 'pile' };
  return { draw: seen.step === 'offer' ? 'neither' : 'stock' };
};
