/**
 * Easy players keep what looks good, peg what they notice and miss points in the show. Medium ones
 * keep their best four and take every peg. Hard ones weigh each starter, the crib, and the replies.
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
import { type Card, DECK_SIZE } from '../kits/cards/deck';
import {
  countOf,
  LIMIT,
  pegged,
  playable,
  pointsOf,
  rankPoints,
  showPoints,
  valueOf,
} from './counting';
import { discardsOf } from './match';
import type { Move, Seen } from './state';

const IMAGINED = { cribs: 70, hands: 20 };
/** In points: how far a player's sense of a hand, or of a peg, may be out. */
const HAZE: Record<Strength, number> = { easy: 8, medium: 2.5, hard: 0 };
const MISCOUNTS: Record<Strength, number> = { easy: 0.35, medium: 0.12, hard: 0 };
/** A ten-card makes fifteen or thirty-one of these. */
const OPEN_COUNTS = [5, 21];

const meanOf = (values: readonly number[]): number => sum(values) / values.length;
const aimOf = ({ house }: Seen): number => (house.lowball ? -1 : 1);

/** What the kept cards score on average, over every starter. */
export function averageKept(hand: readonly Card[], crib: readonly Card[]): number {
  const kept = without(hand, ...crib);
  return meanOf(
    without(range(DECK_SIZE), ...hand).map((starter) => showPoints(kept, starter, false)),
  );
}

function chooseCrib(seen: Seen, strength: Strength, rng: Rng): Card[] {
  const { hand, dealer, seat } = seen;
  const unseen = without(range(DECK_SIZE), ...hand);
  const others = range(strength === 'hard' ? IMAGINED.cribs : 0).map(() =>
    rng.shuffled(unseen).slice(0, 3),
  );
  const worthOf = (crib: Card[]): number => {
    if (strength !== 'hard')
      return rankPoints(without(hand, ...crib)) + rng.range(0, HAZE[strength]);
    const inCrib = meanOf(others.map((three) => rankPoints([...crib, ...three])));
    return averageKept(hand, crib) + (seat === dealer ? inCrib : -inCrib);
  };
  return maxBy(discardsOf(hand), (crib) => aimOf(seen) * worthOf(crib)) ?? [];
}

function plainWorth(row: readonly Card[], card: Card, aim: number): number {
  const next = [...row, card];
  return (
    aim * (pointsOf(pegged(next)) - (OPEN_COUNTS.includes(countOf(next)) ? 0.7 : 0)) +
    valueOf(card) / 100
  );
}

/** Plays the count out, with both taking what they can. It gives how much the first to play gains. */
function marginOf(
  row: readonly Card[],
  card: Card,
  own: readonly Card[],
  other: readonly Card[],
  aim: number,
): number {
  const next = [...row, card];
  const left = without(own, card);
  const points = pointsOf(pegged(next));
  const reply = maxBy(playable(other, next), (one) => plainWorth(next, one, aim));
  if (reply !== undefined) return points - marginOf(next, reply, other, left, aim);
  const again = maxBy(playable(left, next), (one) => plainWorth(next, one, aim));
  if (again !== undefined) return points + marginOf(next, again, left, other, aim);
  return points + (countOf(next) < LIMIT ? 1 : 0);
}

function chooseCard(seen: Seen, strength: Strength, rng: Rng): Card {
  const { hand, row, played, gave, starter, counts, awaited, scores, house } = seen;
  const own = at(awaited, 0);
  const cards = playable(hand, row);
  const aim = aimOf(seen);
  if (strength !== 'hard' || cards.length === 1)
    return (
      maxBy(cards, (card) => plainWorth(row, card, aim) + rng.range(0, HAZE[strength] / 2)) ??
      at(cards, 0)
    );
  const out = cards.find(
    (card) => at(scores, own) + pointsOf(pegged([...row, card])) >= house.target,
  );
  if (out !== undefined && !house.lowball) return out;
  const unseen = without(range(DECK_SIZE), ...hand, ...gave, ...played.flat(), starter ?? 0);
  const rivals = range(IMAGINED.hands).map(() => rng.shuffled(unseen).slice(0, counts[1 - own]));
  return (
    maxBy(
      cards,
      (card) => aim * sum(rivals.map((other) => marginOf(row, card, hand, other, aim))),
    ) ?? at(cards, 0)
  );
}

export const opponent: Opponent<Seen, Move> = (seen, strength, rng) => {
  const { step, show, starter } = seen;
  if (step === 'discarding') return { crib: chooseCrib(seen, strength, rng) };
  if (step === 'pegging') return { card: chooseCard(seen, strength, rng) };
  if (step !== 'claiming' || !show) return { ready: true };
  const worth = showPoints(show.cards, starter ?? 0, show.isCrib);
  return { claim: worth > 4 && rng.chance(MISCOUNTS[strength]) ? worth - 2 : worth };
};
