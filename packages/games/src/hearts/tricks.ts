/** What may be played to a trick, who takes it, and what it costs. */
import { at, range, sum } from '@playloft/engine/rules';
import {
  type Card,
  cardOf,
  CLUBS,
  DIAMONDS,
  HEARTS,
  JACK,
  powerOf,
  QUEEN,
  SPADES,
  suitOf,
} from '../kits/cards/deck';
import type { House } from './house';

export const SEATS = 4;
export const TWO_OF_CLUBS = cardOf(2, CLUBS);
export const QUEEN_OF_SPADES = cardOf(QUEEN, SPADES);
export const JACK_OF_DIAMONDS = cardOf(JACK, DIAMONDS);
export const MOON = 26;
export const JACK_BONUS = -10;

export interface Play {
  seat: number;
  card: Card;
}
export type Trick = Play[];

/** What lies in everyone's sight during a hand. */
export interface Table {
  house: House;
  /** Those that have been taken. */
  tricks: Trick[];
  trick: Trick;
  broken: boolean;
}

export interface HandScore {
  /** By seat. */
  points: number[];
  shooter: number | null;
}

export const leftOf = (seat: number, places = 1): number => (seat + places) % SEATS;

export function penaltyOf(card: Card): number {
  if (card === QUEEN_OF_SPADES) return 13;
  return suitOf(card) === HEARTS ? 1 : 0;
}

export function penaltyIn(trick: Trick): number {
  return trick.reduce((total, { card }) => total + penaltyOf(card), 0);
}

export const holds = (trick: Trick, wanted: Card): boolean =>
  trick.some(({ card }) => card === wanted);

export function breaksHearts(card: Card, { queenBreaks }: House): boolean {
  return suitOf(card) === HEARTS || (queenBreaks && card === QUEEN_OF_SPADES);
}

/** The highest card of the suit led, so far. */
export function winnerOf(trick: Trick): Play {
  return trick.reduce((best, play) =>
    suitOf(play.card) === suitOf(best.card) && powerOf(play.card) > powerOf(best.card)
      ? play
      : best,
  );
}

/** The cards that pass a test, or all of them when none does. */
export function preferring(cards: Card[], test: (card: Card) => boolean): Card[] {
  const preferred = cards.filter(test);
  return preferred.length > 0 ? preferred : cards;
}

export function playable(hand: Card[], { house, tricks, trick, broken }: Table): Card[] {
  const isFirst = tricks.length === 0;
  if (trick.length === 0) {
    if (isFirst) return hand.filter((card) => card === TWO_OF_CLUBS);
    return broken ? hand : preferring(hand, (card) => suitOf(card) !== HEARTS);
  }
  const led = suitOf(at(trick, 0).card);
  const following = preferring(hand, (card) => suitOf(card) === led);
  if (!isFirst || house.firstBlood) return following;
  return preferring(following, (card) => penaltyOf(card) === 0);
}

/** By seat: the hearts and the queen that it has taken, as points. */
export function penaltiesOf(tricks: readonly Trick[]): number[] {
  const penalties = range(SEATS).map(() => 0);
  for (const trick of tricks) {
    const { seat } = winnerOf(trick);
    penalties[seat] = at(penalties, seat) + penaltyIn(trick);
  }
  return penalties;
}

export function takerOf(tricks: readonly Trick[], card: Card): number | undefined {
  const trick = tricks.find((taken) => holds(taken, card));
  return trick && winnerOf(trick).seat;
}

/** Once every card that counts is taken, the rest need not be played. */
export function isDecided({ house, tricks }: Table): boolean {
  const isJackOut = house.jack && takerOf(tricks, JACK_OF_DIAMONDS) === undefined;
  return sum(tricks.map(penaltyIn)) === MOON && !isJackOut;
}

export function scoreOf({ house, tricks }: Table): HandScore {
  const penalties = penaltiesOf(tricks);
  const shooter = penalties.includes(MOON) ? penalties.indexOf(MOON) : null;
  const jackTaker = house.jack ? takerOf(tricks, JACK_OF_DIAMONDS) : undefined;
  const afterMoon = (penalty: number): number => {
    if (shooter === null) return penalty;
    return (house.moonSubtracts ? 0 : MOON) - penalty;
  };
  const points = penalties.map(
    (penalty, seat) => afterMoon(penalty) + (seat === jackTaker ? JACK_BONUS : 0),
  );
  return { points, shooter };
}

export function totalsOf(sheet: readonly HandScore[]): number[] {
  return range(SEATS).map((seat) => sum(sheet.map(({ points }) => at(points, seat))));
}
