/** A practised player's rules of thumb, which rest on counting the cards that are gone. */
import { at, maxBy, minBy, sum } from '@playloft/engine/rules';
import {
  type Card,
  DECK_SIZE,
  DIAMONDS,
  HEARTS,
  powerOf,
  QUEEN,
  SPADES,
  suitOf,
} from '../kits/cards/deck';
import {
  holds,
  JACK_OF_DIAMONDS,
  penaltyIn,
  penaltyOf,
  playable,
  preferring,
  QUEEN_OF_SPADES,
  SEATS,
  type Table,
  winnerOf,
} from './tricks';

export interface Outlook {
  table: Table;
  hand: Card[];
  /** By card: for all that is remembered, someone else still holds it. */
  out: readonly boolean[];
}

/** With this many of a suit still out, everyone can probably follow. */
const PLENTY_OUT = 8;
const SUSPICIOUS_HEARTS = 4;

const highest = (cards: Card[]): Card => maxBy(cards, powerOf) ?? at(cards, 0);
const lowest = (cards: Card[]): Card => minBy(cards, powerOf) ?? at(cards, 0);
const isOut = ({ out }: Outlook, card: Card): boolean => out[card] === true;
const catchesQueen = (card: Card): boolean => suitOf(card) === SPADES && powerOf(card) > QUEEN;

export function lengthOf(hand: readonly Card[], suit: number): number {
  return hand.reduce((count, card) => count + Number(suitOf(card) === suit), 0);
}

/** How many cards of its suit the others hold, under it and over it. */
export function standingOf(outlook: Outlook, card: Card): { under: number; over: number } {
  const power = powerOf(card);
  let under = 0;
  let over = 0;
  for (let other = suitOf(card); other < DECK_SIZE; other += 4) {
    if (!outlook.out[other]) continue;
    if (powerOf(other) < power) under += 1;
    else over += 1;
  }
  return { under, over };
}

function riskOfLeading(outlook: Outlook, card: Card): number {
  const { table, hand } = outlook;
  const { under, over } = standingOf(outlook, card);
  if (table.house.jack && card === JACK_OF_DIAMONDS) return over === 0 ? -20 : 20;
  if (card === QUEEN_OF_SPADES) return under === 0 && over > 0 ? -20 : 60;
  if (under + over === 0) return 40;
  const isSafeSuit = under + over >= PLENTY_OUT && suitOf(card) !== HEARTS;
  const risk =
    ((isSafeSuit ? 3 : 12) * under) / (under + over) + 0.5 * lengthOf(hand, suitOf(card));
  if (suitOf(card) !== SPADES) return risk;
  if (hand.includes(QUEEN_OF_SPADES)) return risk + 6;
  if (!isOut(outlook, QUEEN_OF_SPADES)) return risk;
  // Low spades smoke the queen out, unless they are what guards an ace or a king.
  if (catchesQueen(card)) return risk + 30;
  return risk + (hand.some(catchesQueen) ? 2 : -6);
}

function follow(outlook: Outlook, cards: Card[]): Card {
  const { trick, tricks, house } = outlook.table;
  const top = winnerOf(trick).card;
  const isLast = trick.length === SEATS - 1;
  if (cards.includes(QUEEN_OF_SPADES) && catchesQueen(top)) return QUEEN_OF_SPADES;
  if (house.jack && suitOf(top) === DIAMONDS) {
    const wouldWin = (card: Card): boolean =>
      powerOf(card) > powerOf(top) && (isLast || standingOf(outlook, card).over === 0);
    if (cards.includes(JACK_OF_DIAMONDS) && wouldWin(JACK_OF_DIAMONDS)) return JACK_OF_DIAMONDS;
    if (holds(trick, JACK_OF_DIAMONDS)) return highest(cards);
  }

  const fearsQueen = !isLast && isOut(outlook, QUEEN_OF_SPADES);
  const spare = preferring(
    preferring(cards, (card) => card !== QUEEN_OF_SPADES),
    (card) => !(house.jack && card === JACK_OF_DIAMONDS) && !(fearsQueen && catchesQueen(card)),
  );
  const { under, over } = standingOf(outlook, top);
  const isHarmless =
    isLast || (tricks.length === 0 && !house.firstBlood) || under + over >= PLENTY_OUT;
  if (isHarmless && penaltyIn(trick) === 0) return highest(spare);
  const ducks = spare.filter((card) => powerOf(card) < powerOf(top));
  if (ducks.length > 0) return highest(ducks);
  return isLast ? highest(spare) : lowest(spare);
}

function dangerOfKeeping(outlook: Outlook, card: Card): number {
  if (card === QUEEN_OF_SPADES) return 100;
  if (catchesQueen(card) && isOut(outlook, QUEEN_OF_SPADES)) return 50;
  if (outlook.table.house.jack && card === JACK_OF_DIAMONDS) return -50;
  const { under, over } = standingOf(outlook, card);
  const length = lengthOf(outlook.hand, suitOf(card));
  return (10 * under) / Math.max(1, under + over) + 2 * penaltyOf(card) - 0.7 * length;
}

function canFollow({ trick }: Table, cards: Card[]): boolean {
  return suitOf(at(cards, 0)) === suitOf(at(trick, 0).card);
}

/** The card that keeps out of trouble. */
export function duck(outlook: Outlook): Card {
  const cards = playable(outlook.hand, outlook.table);
  const first = at(cards, 0);
  if (cards.length === 1) return first;
  if (outlook.table.trick.length === 0)
    return minBy(cards, (card) => riskOfLeading(outlook, card)) ?? first;
  if (canFollow(outlook.table, cards)) return follow(outlook, cards);
  return maxBy(cards, (card) => dangerOfKeeping(outlook, card)) ?? first;
}

/** The card that goes for the moon. */
export function shoot(outlook: Outlook): Card {
  const { table, hand } = outlook;
  const cards = playable(hand, table);
  if (table.trick.length === 0) {
    const weakness = (card: Card): number => standingOf(outlook, card).over + penaltyOf(card) / 20;
    return minBy(cards, weakness) ?? at(cards, 0);
  }
  if (!canFollow(table, cards)) return lowest(preferring(cards, (card) => penaltyOf(card) === 0));
  const canWin = powerOf(highest(cards)) > powerOf(winnerOf(table.trick).card);
  return canWin && penaltyIn(table.trick) > 0 ? highest(cards) : lowest(cards);
}

/** The seat that has every point so far, once that is too many to be bad luck. */
export function suspectIn(penalties: readonly number[]): number | undefined {
  const taken = sum(penalties);
  const hearts = taken >= 13 ? taken - 13 : taken;
  const seat = penalties.indexOf(taken);
  return seat >= 0 && hearts >= SUSPICIOUS_HEARTS ? seat : undefined;
}

/** The card that stops the suspect's moon, by taking a point or giving one to someone else. */
export function block(outlook: Outlook, suspect: number): Card {
  const { table, hand } = outlook;
  const cards = preferring(playable(hand, table), (card) => card !== QUEEN_OF_SPADES);
  const hearts = cards.filter((card) => suitOf(card) === HEARTS);
  if (table.trick.length === 0) {
    return hearts.find((card) => standingOf(outlook, card).over === 0) ?? duck(outlook);
  }
  const top = winnerOf(table.trick);
  const isBeaten = top.seat !== suspect && table.trick.some(({ seat }) => seat === suspect);
  if (!canFollow(table, cards)) {
    if (isBeaten && hearts.length > 0) return highest(hearts);
    return lowest(preferring(cards, (card) => suitOf(card) !== HEARTS));
  }
  if (isBeaten) return duck(outlook);
  const canTake = powerOf(highest(cards)) > powerOf(top.card) && penaltyIn(table.trick) > 0;
  return canTake ? highest(cards) : lowest(cards);
}
