/** One attack and its defence. Opponents play imagined games out by these same functions. */
import { at, minBy, range } from '@playloft/engine/rules';
import { enter, type Turns, without } from '../kits/cardroom/turns';
import { type Card, powerOf, rankOf, suitOf } from '../kits/cards/deck';

export const HAND_SIZE = 6;

export interface Pair {
  attack: Card;
  cover: Card | null;
}

/** To `decline` is to take the cards, for the defender, and for anyone else to add no more. */
export type Move = { card: Card } | { pass: Card } | { decline: true };

/** What lies in everyone's sight. Nobody moves while a finished bout is `clearing`. */
export interface Table extends Turns<'leading' | 'defending' | 'adding' | 'clearing' | 'over'> {
  house: { passing: boolean; fullPack: boolean; allThrowIn: boolean };
  /** The card under the stock, whose suit is trumps. */
  trump: Card;
  attacker: number;
  defender: number;
  bout: Pair[];
  isTaking: boolean;
  /** Those who will add nothing to the cards as they now lie. */
  declined: number[];
}

export interface Deal extends Table {
  hands: Card[][];
  /** It is drawn from the end. */
  stock: Card[];
}

export const cardsIn = (bout: readonly Pair[]): Card[] =>
  bout.flatMap(({ attack, cover }) => (cover === null ? [attack] : [attack, cover]));

export const openIn = (bout: readonly Pair[]): Pair[] => bout.filter(({ cover }) => cover === null);

export function beats(card: Card, attack: Card, trump: Card): boolean {
  return suitOf(card) === suitOf(attack)
    ? powerOf(card) > powerOf(attack)
    : suitOf(card) === suitOf(trump);
}

export function isOnTable(bout: readonly Pair[], card: Card): boolean {
  const rank = rankOf(card);
  return bout.some(
    ({ attack, cover }) => rankOf(attack) === rank || (cover !== null && rankOf(cover) === rank),
  );
}

/** All the seats in turn, from one of them. */
const roundFrom = (first: number, seats: number): number[] =>
  range(seats).map((step) => (first + step) % seats);

function nextInPlay(counts: readonly number[], seat: number): number {
  return roundFrom(seat + 1, counts.length).find((other) => at(counts, other) > 0) ?? seat;
}

export function playable({ step, bout, trump }: Table, hand: Card[]): Card[] {
  if (step === 'leading') return hand;
  if (step === 'adding') return hand.filter((card) => isOnTable(bout, card));
  return hand.filter((card) =>
    bout.some(({ attack, cover }) => cover === null && beats(card, attack, trump)),
  );
}

/** Before any card is beaten, one of the same rank sends them all on, if the next hand can hold them off. */
export function passable(
  { step, house, bout, defender }: Table,
  hand: Card[],
  counts: readonly number[],
): Card[] {
  if (step !== 'defending' || !house.passing || bout.some(({ cover }) => cover !== null)) return [];
  return at(counts, nextInPlay(counts, defender)) > bout.length
    ? hand.filter((card) => isOnTable(bout, card))
    : [];
}

export const countsOf = ({ hands }: Deal): number[] => hands.map((hand) => hand.length);

function callNext(deal: Deal): void {
  const { bout, hands, attacker, defender, house, declined } = deal;
  const open = openIn(bout).length;
  if (open > 0 && !deal.isTaking) return enter(deal, 'defending', [defender]);
  const hasRoom = bout.length < HAND_SIZE && open < at(hands, defender).length;
  const throwers = house.allThrowIn ? roundFrom(attacker, hands.length) : [attacker];
  const next = throwers.find(
    (seat) => seat !== defender && at(hands, seat).length > 0 && !declined.includes(seat),
  );
  if (hasRoom && next !== undefined) enter(deal, 'adding', [next]);
  else enter(deal, 'clearing');
}

/** Where it could beat several, it goes on the one that the rest of the hand is least able to. */
function cover({ bout, trump }: Deal, card: Card, rest: readonly Card[]): void {
  const beaten = openIn(bout).filter(({ attack }) => beats(card, attack, trump));
  const pair = minBy(
    beaten,
    ({ attack }) => rest.filter((other) => beats(other, attack, trump)).length,
  );
  if (pair) pair.cover = card;
}

/** The move must be legal. */
export function apply(deal: Deal, seat: number, move: Move): void {
  if ('decline' in move) {
    if (deal.step === 'defending') deal.isTaking = true;
    else deal.declined.push(seat);
    return callNext(deal);
  }
  const card = 'card' in move ? move.card : move.pass;
  const rest = without(at(deal.hands, seat), card);
  deal.hands[seat] = rest;
  if ('card' in move && deal.step === 'defending') {
    cover(deal, card, rest);
    deal.declined = [];
  } else deal.bout.push({ attack: card, cover: null });
  if ('pass' in move) {
    deal.attacker = seat;
    deal.defender = nextInPlay(countsOf(deal), seat);
  }
  callNext(deal);
}

/** The cards leave the table, all draw up to six with the defender last, and the next attack is called. */
export function clear(deal: Deal): void {
  const { hands, stock, defender, isTaking } = deal;
  if (isTaking) hands[defender] = [...at(hands, defender), ...cardsIn(deal.bout)];
  for (const seat of [...without(roundFrom(deal.attacker, hands.length), defender), defender]) {
    const wanted = HAND_SIZE - at(hands, seat).length;
    if (wanted > 0 && stock.length > 0)
      hands[seat] = [...at(hands, seat), ...stock.splice(-wanted)];
  }
  const counts = countsOf(deal);
  deal.bout = [];
  deal.declined = [];
  deal.isTaking = false;
  deal.attacker = isTaking || counts[defender] === 0 ? nextInPlay(counts, defender) : defender;
  deal.defender = nextInPlay(counts, deal.attacker);
  if (counts.filter((count) => count > 0).length > 1) enter(deal, 'leading', [deal.attacker]);
  else enter(deal, 'over');
}
