/**
 * Easy players count their hand loosely and forget what is gone. Medium ones count the cards and
 * cover a nil. Hard ones play imagined deals out, and so also dodge bags and go for a set.
 */
import { at, clamp, type Opponent, type Rng, type Strength, sum } from '@playloft/engine/rules';
import { type Card, powerOf, SPADES, suitOf } from '../kits/cards/deck';
import { chooseCard, countTricks, imagineTricks, type Worth } from '../kits/tricks/foresight';
import { partnerOf, TRICKS } from '../kits/tricks/tricks';
import { BAG_LIMIT, bagsOf, pointsOf, scoreOf, teamOf, TEAMS, totalOf } from './scoring';
import type { Move, Seen } from './state';

/** A bag scores one point now, and is a step towards losing a hundred. */
const COST_OF_A_BAG = 7;
/** About how many bags a side gathers for each point that it scores. */
const BAGS_A_POINT = 1 / 40;
const DESPERATE_DEFICIT = 200;
const NIL_ODDS = 0.55;

/** Each high card needs lower ones of its suit to hide behind. */
function looksLikeNil(hand: readonly Card[]): boolean {
  const isExposed = (card: Card): boolean => {
    const lower = hand.filter(
      (other) => suitOf(other) === suitOf(card) && powerOf(other) < powerOf(card),
    );
    if (suitOf(card) === SPADES) return lower.length > 2 || powerOf(card) > 9;
    return lower.length < 3 && powerOf(card) > 7 + 2.5 * lower.length;
  };
  return !hand.some(isExposed);
}

function chooseBid(seen: Seen, own: number, strength: Strength, rng: Rng): number {
  const { honours, trumps } = countTricks(seen.hand);
  const partnerBid = seen.bids[partnerOf(own)] ?? null;
  const room = Math.max(1, TRICKS - (partnerBid ?? 0));
  const bidOf = (tricks: number): number => clamp(Math.round(tricks), 1, room);
  if (strength === 'easy') return bidOf(honours + trumps + rng.range(-1.2, 1.6));
  if (strength === 'medium')
    return partnerBid !== 0 && looksLikeNil(seen.hand)
      ? 0
      : bidOf(honours + trumps + rng.range(-0.7, 0.7));
  if (partnerBid !== 0 && honours < 1.2) {
    const tries = imagineTricks(seen, 0, rng);
    if (tries.filter((count) => count === 0).length >= NIL_ODDS * tries.length) return 0;
  }
  const tries = imagineTricks(seen, 3, rng);
  return bidOf((sum(tries) / tries.length + honours + trumps) / 2 - 0.1);
}

function worthTo(seen: Seen, own: number): Worth {
  const oldBags = TEAMS.map((team) => bagsOf(seen.sheet, team));
  // Bags do no harm once the game will be over before the tenth.
  const costs = oldBags.map((bags, team) => {
    const toCome = BAGS_A_POINT * (seen.house.target - totalOf(seen.sheet, team));
    return bags + toCome >= BAG_LIMIT ? COST_OF_A_BAG : 0;
  });
  const valueTo = (team: number, taken: readonly number[]): number => {
    const score = scoreOf(seen, taken, team, at(oldBags, team));
    return pointsOf(score) - at(costs, team) * (score.bags + score.penalty / BAG_LIMIT);
  };
  return (taken) => valueTo(teamOf(own), taken) - valueTo(1 - teamOf(own), taken);
}

export const opponent: Opponent<Seen, Move> = (seen, strength, rng) => {
  const own = at(seen.awaited, 0);
  if (seen.step === 'playing') return { card: chooseCard(seen, strength, rng, worthTo(seen, own)) };
  if (seen.step !== 'bidding') return { ready: true };
  if (seen.hand.length > 0) return { bid: chooseBid(seen, own, strength, rng) };
  const deficit = totalOf(seen.sheet, 1 - teamOf(own)) - totalOf(seen.sheet, teamOf(own));
  return deficit >= DESPERATE_DEFICIT && (seen.bids[partnerOf(own)] ?? 0) >= 4
    ? { bid: 0 }
    : { look: true };
};
