/**
 * A deal in the form in which it can be played out thousands of times. Each holding of a suit is
 * thirteen bits, with the ace highest, and a card is `16 * suit + bit`.
 */
import { type Card, cardOf, powerOf, SPADES, suitOf } from '../cards/deck';
import { type Duties, isBroken, nextTo, SEATS, type Sight, takenIn, winnerOf } from './tricks';

export interface Position {
  duties: Duties;
  bids: readonly number[];
  /** At `4 * seat + suit`. */
  holdings: number[];
  /** By suit: the cards that nobody has played. */
  unplayed: number[];
  taken: number[];
  isBroken: boolean;
  turn: number;
  /** Of the trick: how many cards it has, their suit, and who is winning with what. */
  played: number;
  led: number;
  best: number;
  leader: number;
}

export const WHOLE_SUIT = 0x1fff;

export const packed = (card: Card): number => 16 * suitOf(card) + powerOf(card) - 2;
export const unpacked = (code: number): Card => cardOf((((code & 15) + 1) % 13) + 1, code >> 4);
export const highest = (holding: number): number => 31 - Math.clz32(holding);
export const lowest = (holding: number): number => highest(holding & -holding);
export const above = (holding: number, bit: number): number => holding & (-2 << bit);

export function countOf(holding: number): number {
  let count = 0;
  for (let rest = holding; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

export function heldIn({ holdings, turn }: Position, suit: number): number {
  return holdings[4 * turn + suit] ?? 0;
}

export function give({ holdings }: Position, seat: number, card: Card): void {
  const place = 4 * seat + suitOf(card);
  holdings[place] = (holdings[place] ?? 0) | (1 << (powerOf(card) - 2));
}

/** With only the hand of the seat that is to play. A forgetful one remembers no trick but this. */
export function positionOf(sight: Sight, seat: number, isForgetful = false): Position {
  const { duties, bids, trick, tricks, hand } = sight;
  const unplayed = [WHOLE_SUIT, WHOLE_SUIT, WHOLE_SUIT, WHOLE_SUIT];
  for (const { card } of [...(isForgetful ? [] : tricks.flat()), ...trick])
    unplayed[suitOf(card)] = (unplayed[suitOf(card)] ?? 0) & ~(1 << (powerOf(card) - 2));
  const top = trick.length > 0 ? winnerOf(trick) : { seat, card: 0 };
  const position = {
    duties,
    bids: bids.map((bid) => bid ?? 3),
    holdings: Array.from({ length: 4 * SEATS }, () => 0),
    unplayed,
    taken: takenIn(tricks),
    isBroken: isBroken(sight) || trick.some(({ card }) => suitOf(card) === SPADES),
    turn: seat,
    played: trick.length,
    led: suitOf(trick[0]?.card ?? 0),
    best: packed(top.card),
    leader: top.seat,
  };
  for (const card of hand) give(position, seat, card);
  return position;
}

export function copyOf(position: Position): Position {
  const { holdings, unplayed, taken } = position;
  return {
    ...position,
    holdings: holdings.slice(),
    unplayed: unplayed.slice(),
    taken: taken.slice(),
  };
}

export function playIn(position: Position, code: number): void {
  const { holdings, unplayed, taken, turn, best } = position;
  const suit = code >> 4;
  const kept = ~(1 << (code & 15));
  holdings[4 * turn + suit] = heldIn(position, suit) & kept;
  unplayed[suit] = (unplayed[suit] ?? 0) & kept;
  position.isBroken ||= suit === SPADES;
  if (position.played === 0) position.led = suit;
  if (position.played === 0 || (suit === best >> 4 ? code > best : suit === SPADES)) {
    position.best = code;
    position.leader = turn;
  }
  position.played = (position.played + 1) % SEATS;
  position.turn = position.played === 0 ? position.leader : nextTo(turn);
  if (position.played === 0) taken[position.leader] = (taken[position.leader] ?? 0) + 1;
}
