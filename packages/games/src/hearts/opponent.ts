/**
 * The club's players. Easy ones remember nothing and often blunder, medium ones count the cards
 * and stop a moon, and hard ones also work out who holds what, and shoot their own.
 */
import { at, maxBy, type Opponent, range, type Rng, type Strength } from '@playloft/engine/rules';
import {
  type Card,
  DECK_SIZE,
  DIAMONDS,
  HEARTS,
  inOrder,
  JACK,
  powerOf,
  QUEEN,
  SPADES,
  suitOf,
} from '../kits/cards/deck';
import { foresee } from './foresight';
import { block, duck, lengthOf, suspectIn } from './instinct';
import { type Move, PASSED_CARDS, type Seen } from './state';
import { penaltiesOf, playable } from './tricks';

const BLUNDERS: Record<Strength, number> = { easy: 0.4, medium: 0.05, hard: 0 };
/** So many low spades keep the queen, the king and the ace safe. */
const ENOUGH_GUARDS = 4;
const HIGHEST_LOW_CARD = 5;

function urgeToPass(card: Card, hand: readonly Card[], { house }: Seen): number {
  const suit = suitOf(card);
  const power = powerOf(card);
  const lowerThan = (limit: number): number =>
    lengthOf(
      hand.filter((held) => powerOf(held) < limit),
      suit,
    );
  if (suit === SPADES) {
    if (power < QUEEN) return -20;
    return lowerThan(QUEEN) >= ENOUGH_GUARDS ? 0 : 40 - power;
  }
  if (house.jack && suit === DIAMONDS && power >= JACK) return 0;
  const voiding = suit === HEARTS ? 2 : 2 * Math.max(0, 4 - lengthOf(hand, suit));
  return power + voiding - 2 * lowerThan(HIGHEST_LOW_CARD + 1);
}

function choosePass(seen: Seen, strength: Strength, rng: Rng): Card[] {
  let kept = seen.hand;
  for (const _card of range(PASSED_CARDS)) {
    const hand = kept;
    const worst = maxBy(hand, (card) =>
      strength === 'easy' ? powerOf(card) + rng.range(0, 6) : urgeToPass(card, hand, seen),
    );
    kept = hand.filter((card) => card !== worst);
  }
  return inOrder(seen.hand.filter((card) => !kept.includes(card)));
}

function chooseCard(seen: Seen, strength: Strength, rng: Rng): Card {
  const { hand, trick, tricks, awaited } = seen;
  if (rng.chance(BLUNDERS[strength])) return rng.pick(playable(hand, seen));
  const remembered = strength === 'easy' ? [] : tricks;
  const out = range(DECK_SIZE).map((card) => !hand.includes(card));
  for (const { card } of [...remembered.flat(), ...trick]) out[card] = false;
  const outlook = { table: seen, hand, out };
  const seat = at(awaited, 0);
  if (strength === 'hard') return foresee(seen, seat, outlook, rng);
  const suspect = suspectIn(penaltiesOf(remembered));
  return suspect === undefined || suspect === seat ? duck(outlook) : block(outlook, suspect);
}

export const opponent: Opponent<Seen, Move> = (seen, strength, rng) => {
  if (seen.step === 'passing') return { pass: choosePass(seen, strength, rng) };
  if (seen.step === 'playing') return { card: chooseCard(seen, strength, rng) };
  return { ready: true };
};
