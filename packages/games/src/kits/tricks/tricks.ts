/** A deal of thirteen tricks among four, with spades as trumps, which each seat has bid on. */
import { at, range, type Rng, type World } from '@playloft/engine/rules';
import { type Card, inOrder, powerOf, shuffledDeck, SPADES, suitOf } from '../cards/deck';
import {
  afterSending,
  type Dealt,
  enter,
  type Held,
  pause,
  type Turns,
  without,
} from '../cardroom/turns';

export const SEATS = 4;
export const TRICKS = 13;
const GATHER_TICKS = 48;

export interface Play {
  seat: number;
  card: Card;
}

/** What may be played. */
export interface Duties {
  /** The seats across from each other take tricks together. */
  partners: boolean;
  /** A card that would win the trick so far must be played, be it a trump. */
  mustBeat: boolean;
  /** Without the suit led, even a trump that cannot win must be played. */
  mustTrump: boolean;
  /** Spades may not be led until one has been played. */
  spadesLocked: boolean;
}

export interface Table extends Turns<'bidding' | 'playing' | 'gathering' | 'scoring' | 'over'> {
  duties: Duties;
  dealer: number;
  /** By seat. Zero is a bid to take no trick. */
  bids: (number | null)[];
  /** Those that have been taken. */
  tricks: Play[][];
  trick: Play[];
}

export type TrickCue =
  | { kind: 'dealt' }
  | { kind: 'bid'; seat: number; bid: number }
  | { kind: 'played'; seat: number; card: Card; isRuff: boolean }
  | { kind: 'taken'; seat: number; count: number; bid: number };

export type Sight = Table & Held;

export const nextTo = (seat: number): number => (seat + 1) % SEATS;
export const partnerOf = (seat: number): number => (seat + 2) % SEATS;

export function beats(card: Card, best: Card): boolean {
  return suitOf(card) === suitOf(best) ? powerOf(card) > powerOf(best) : suitOf(card) === SPADES;
}

export function winnerOf(trick: readonly Play[]): Play {
  return trick.reduce((best, play) => (beats(play.card, best.card) ? play : best));
}

/** By seat: how many tricks it has taken. */
export function takenIn(tricks: readonly Play[][]): number[] {
  const winners = tricks.map((trick) => winnerOf(trick).seat);
  return range(SEATS).map((seat) => winners.filter((winner) => winner === seat).length);
}

export function isBroken({ tricks }: Pick<Table, 'tricks'>): boolean {
  return tricks.some((trick) => trick.some(({ card }) => suitOf(card) === SPADES));
}

const orElse = (cards: Card[], others: Card[]): Card[] => (cards.length > 0 ? cards : others);

export function playable(hand: Card[], table: Pick<Table, 'duties' | 'trick' | 'tricks'>): Card[] {
  const { duties, trick } = table;
  const [lead] = trick;
  const spades = hand.filter((card) => suitOf(card) === SPADES);
  if (!lead)
    return duties.spadesLocked && !isBroken(table) ? orElse(without(hand, ...spades), hand) : hand;
  const following = hand.filter((card) => suitOf(card) === suitOf(lead.card));
  const cards = orElse(following, duties.mustTrump ? orElse(spades, hand) : hand);
  const best = winnerOf(trick).card;
  return duties.mustBeat
    ? orElse(
        cards.filter((card) => beats(card, best)),
        cards,
      )
    : cards;
}

export function dealHands(rng: Rng): Card[][] {
  const deck = shuffledDeck(rng);
  return range(SEATS).map(() => inOrder(deck.splice(0, TRICKS)));
}

/** The deal moves on, and the seat after the dealer bids first. */
export function beginHand(state: Table & Dealt, hands: Card[][]): void {
  state.hands = hands;
  state.dealer = nextTo(state.dealer);
  state.bids = range(SEATS).map(() => null);
  state.tricks = [];
  enter(state, 'bidding', [nextTo(state.dealer)]);
}

export function placeBid(state: Table, seat: number, bid: number, { cue }: World<TrickCue>): void {
  state.bids[seat] = bid;
  cue({ kind: 'bid', seat, bid });
  enter(state, seat === state.dealer ? 'playing' : 'bidding', [nextTo(seat)]);
}

export function playCard(
  state: Table & Dealt,
  seat: number,
  card: Card,
  { cue }: World<TrickCue>,
): boolean {
  const hand = at(state.hands, seat);
  if (state.step !== 'playing' || !playable(hand, state).includes(card)) return false;
  state.hands[seat] = without(hand, card);
  state.trick.push({ seat, card });
  const isRuff =
    suitOf(card) !== suitOf(at(state.trick, 0).card) && winnerOf(state.trick).card === card;
  cue({ kind: 'played', seat, card, isRuff });
  if (state.trick.length === SEATS) pause(state, 'gathering', GATHER_TICKS);
  else enter(state, 'playing', [nextTo(seat)]);
  return true;
}

/** Gives the trick to its winner. True when it was the last. */
export function gather(state: Table, { cue }: World<TrickCue>): boolean {
  const { seat } = winnerOf(state.trick);
  state.tricks.push(state.trick);
  state.trick = [];
  cue({ kind: 'taken', seat, count: at(takenIn(state.tricks), seat), bid: state.bids[seat] ?? 0 });
  enter(state, 'playing', [seat]);
  return state.tricks.length === TRICKS;
}

/** What a seat sees while its move is on the way to the referee. A card is already in the trick. */
export function foresee<Seen extends Sight>(
  seen: Seen,
  move: object | { card: Card },
  seat: number,
): Seen {
  if (!('card' in move)) return afterSending(seen);
  return { ...afterSending(seen, move.card), trick: [...seen.trick, { seat, card: move.card }] };
}
