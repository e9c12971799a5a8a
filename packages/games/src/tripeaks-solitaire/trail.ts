/** A deal of tripeaks, and the moves that can be made in it. */
import { at } from '@playloft/engine/rules';
import { type Card, cardOf, KING, rankOf, suitOf } from '../kits/cards/deck';
import { bitOf, isLeft, openIn, type Puzzle } from '../kits/stacks/stack';
import { MARKS, placesAt, type Special } from './levels';

export interface Trail {
  level: number;
  /** A king and an ace are neighbours. */
  wraps: boolean;
  /** By place, including those that are gone. */
  cards: Card[];
  left: number;
  /** Only the first `stock` of it may be drawn, and `drawn` have been. */
  pack: Card[];
  stock: number;
  drawn: number;
  /** The card to build on. Anything goes on a wild one, which is null. */
  top: Card | null;
  /** The cards played since the last draw. */
  streak: number;
}

export type Move = { place: number } | { draw: true };

export const STREAK_FOR_A_CARD = 5;
export const STREAK_TO_THAW = 2;
export const CARDS_IN_A_PACK = 2;

export const isSpecial = ({ level }: Trail, place: number, special: Special): boolean =>
  at(placesAt(level), place).mark === MARKS[special];

/** A climber goes up one rank with each card drawn. */
export function cardAt(trail: Trail, place: number): Card {
  const card = at(trail.cards, place);
  return isSpecial(trail, place, 'climber')
    ? cardOf(((rankOf(card) - 1 + trail.drawn) % KING) + 1, suitOf(card))
    : card;
}

export function isLocked(trail: Trail, place: number): boolean {
  return (
    isSpecial(trail, place, 'lock') &&
    trail.cards.some((_card, key) => isLeft(trail.left, key) && isSpecial(trail, key, 'key'))
  );
}

export const isFrozen = (trail: Trail, place: number): boolean =>
  isSpecial(trail, place, 'ice') && trail.streak < STREAK_TO_THAW;

function fits(trail: Trail, place: number): boolean {
  if (trail.top === null || isSpecial(trail, place, 'wild')) return true;
  const gap = Math.abs(rankOf(cardAt(trail, place)) - rankOf(trail.top));
  return gap === 1 || (trail.wraps && gap === KING - 1);
}

/** The places that can be played, with wild cards last, since they will keep. */
export function playable(trail: Trail): number[] {
  return openIn(placesAt(trail.level), trail.left)
    .filter((place) => fits(trail, place) && !isLocked(trail, place) && !isFrozen(trail, place))
    .sort((a, b) => Number(isSpecial(trail, a, 'wild')) - Number(isSpecial(trail, b, 'wild')));
}

export function movesIn(trail: Trail): Move[] {
  const plays = playable(trail).map((place) => ({ place }));
  return trail.drawn < trail.stock ? [...plays, { draw: true }] : plays;
}

/** A blast takes every other open card with it, unless that is locked. */
export function takenBy(trail: Trail, place: number): number[] {
  if (!isSpecial(trail, place, 'blast')) return [place];
  return [
    place,
    ...openIn(placesAt(trail.level), trail.left).filter(
      (other) => other !== place && !isLocked(trail, other),
    ),
  ];
}

export function after(trail: Trail, move: Move): Trail {
  if ('draw' in move)
    return { ...trail, top: at(trail.pack, trail.drawn), drawn: trail.drawn + 1, streak: 0 };
  const taken = takenBy(trail, move.place);
  const streak = trail.streak + 1;
  const packs = taken.filter((place) => isSpecial(trail, place, 'pack')).length;
  return {
    ...trail,
    streak,
    left: taken.reduce((left, place) => left & ~bitOf(place), trail.left),
    top: isSpecial(trail, move.place, 'wild') ? null : cardAt(trail, move.place),
    stock: trail.stock + CARDS_IN_A_PACK * packs + Number(streak % STREAK_FOR_A_CARD === 0),
  };
}

export const PUZZLE: Puzzle<Trail, Move> = {
  movesIn,
  after,
  keyOf: ({ left, drawn, stock, top, streak }) =>
    left + String.fromCharCode(drawn, stock, top === null ? 0 : rankOf(top), streak),
};
