/** Card play in three strengths. The strongest imagines deals that fit all it saw, and plays each out. */
import { at, maxBy, range, type Rng, type Strength, sum } from '@playloft/engine/rules';
import { type Card, DECK_SIZE, powerOf, SPADES, suitOf } from '../cards/deck';
import { instinct } from './instinct';
import {
  above,
  copyOf,
  give,
  heldIn,
  packed,
  playIn,
  type Position,
  positionOf,
  unpacked,
} from './position';
import { beats, nextTo, playable, SEATS, type Sight, TRICKS, winnerOf } from './tricks';

/** What the tricks that each seat took are worth to the seat that is thinking. */
export type Worth = (taken: readonly number[]) => number;

/** The server's replay makes every choice again, which is what bounds these. */
const IMAGINED_DEALS = { play: 32, bid: 40 };
const SLIPS: Record<Strength, number> = { easy: 0.35, medium: 0.1, hard: 0 };

/** By seat and card: the play has shown that it cannot hold this. */
function ruledOut({ tricks, trick, duties }: Sight): boolean[][] {
  const barred = range(SEATS).map(() => range(DECK_SIZE).map(() => false));
  for (const plays of [...tricks, trick]) {
    plays.forEach(({ seat, card }, index) => {
      if (index === 0) return;
      const led = suitOf(at(plays, 0).card);
      const best = winnerOf(plays.slice(0, index)).card;
      const isVoid = suitOf(card) !== led;
      const couldNotBeat = duties.mustBeat && !beats(card, best);
      if (!isVoid && !couldNotBeat) return;
      const row = at(barred, seat);
      for (let other = 0; other < DECK_SIZE; other += 1) {
        const follows = suitOf(other) === led;
        row[other] ||=
          (isVoid && follows) || (couldNotBeat && (isVoid || follows) && beats(other, best));
      }
    });
  }
  return barred;
}

function imagineDeals(sight: Sight, own: number, count: number, rng: Rng): Position[] {
  const known = positionOf(sight, own);
  const barred = ruledOut(sight);
  const gone = new Set([
    ...sight.hand,
    ...[...sight.tricks.flat(), ...sight.trick].map(({ card }) => card),
  ]);
  const others = range(SEATS).filter((seat) => seat !== own);
  const unknown = range(DECK_SIZE)
    .filter((card) => !gone.has(card))
    .map((card) => ({ card, holders: others.filter((seat) => !at(barred, seat)[card]) }))
    // The cards with the fewest possible holders go first, so that there is room for them.
    .sort((a, b) => a.holders.length - b.holders.length || powerOf(b.card) - powerOf(a.card));

  return range(count).map(() => {
    const deal = copyOf(known);
    const room = [...sight.counts];
    for (const { card, holders } of unknown) {
      const isStrong = powerOf(card) >= (suitOf(card) === SPADES ? 11 : 13);
      const likely = holders.some((seat) => at(room, seat) > 0) ? holders : others;
      // High cards lie more often with those who bid high.
      const seat = rng.weighted(
        likely,
        (one) => at(room, one) * (isStrong ? 0.3 + at(known.bids, one) : 1),
      );
      room[seat] = at(room, seat) - 1;
      give(deal, seat, card);
    }
    return deal;
  });
}

function playOut(position: Position, cardsLeft: number): number[] {
  for (let left = cardsLeft; left > 0; left -= 1) playIn(position, instinct(position));
  return position.taken;
}

/** Of cards in a row, with none of the others' between them, only one need be tried. */
function distinct(sight: Sight, position: Position, cards: readonly Card[]): Card[] {
  const kinds = cards.map((card) => {
    const suit = suitOf(card);
    const over = above(at(position.unplayed, suit) & ~heldIn(position, suit), powerOf(card) - 2);
    return [suit, over, sight.trick.filter((play) => beats(card, play.card)).length].join();
  });
  return cards.filter((_card, index) => kinds.indexOf(at(kinds, index)) === index);
}

export function chooseCard(sight: Sight, strength: Strength, rng: Rng, worth: Worth): Card {
  const own = at(sight.awaited, 0);
  const allowed = playable(sight.hand, sight);
  if (rng.chance(SLIPS[strength])) return rng.pick(allowed);
  const position = positionOf(sight, own, strength === 'easy');
  const usual = unpacked(instinct(position));
  // Instinct's card comes first, so that it settles a tie.
  const cards = distinct(sight, position, [usual, ...allowed]);
  if (strength !== 'hard' || cards.length === 1) return usual;
  const deals = imagineDeals(sight, own, IMAGINED_DEALS.play, rng);
  const cardsLeft = sum(sight.counts) - 1;
  const worthIn = (deal: Position, card: Card): number => {
    const position = copyOf(deal);
    playIn(position, packed(card));
    return worth(playOut(position, cardsLeft));
  };
  return maxBy(cards, (card) => sum(deals.map((deal) => worthIn(deal, card)))) ?? usual;
}

/** How many tricks the hand takes in each of many imagined deals, when it is played for this bid. */
export function imagineTricks(sight: Sight, bid: number, rng: Rng): number[] {
  const own = at(sight.awaited, 0);
  const bids = sight.bids.map((made, seat) => (seat === own ? bid : made));
  return imagineDeals({ ...sight, bids }, own, IMAGINED_DEALS.bid, rng).map((deal) =>
    at(playOut({ ...deal, turn: nextTo(sight.dealer) }, SEATS * TRICKS), own),
  );
}

/** The count that players are taught: aces, guarded kings, long trumps and short suits to trump. */
export function countTricks(hand: readonly Card[]): { honours: number; trumps: number } {
  const lengthOf = (suit: number): number => hand.filter((card) => suitOf(card) === suit).length;
  const honourOf = (card: Card): number => {
    const [missing, length] = [14 - powerOf(card), lengthOf(suitOf(card))];
    if (length <= missing) return 0;
    if (suitOf(card) === SPADES) return [1, 0.9, 0.7, 0.3][missing] ?? 0;
    return ([0.95, 0.7, 0.25][missing] ?? 0) * (length + missing > 5 ? 0.6 : 1);
  };
  const spades = lengthOf(SPADES);
  const shortness = sum(range(SPADES).map((suit) => Math.max(0, 2.4 - lengthOf(suit))));
  const trumps = Math.max(0, spades - 3) * 0.8 + 0.6 * Math.min(shortness, spades, 2.5);
  return { honours: sum(hand.map(honourOf)), trumps };
}
