/** A deal of pyramid, and the moves that can be made in it. */
import { at } from '@playloft/engine/rules';
import { type Card, KING, rankOf } from '../kits/cards/deck';
import { bitOf, isLeft, openIn, type Puzzle } from '../kits/stacks/stack';
import { COBRA, placesAt } from './levels';

export interface Tomb {
  level: number;
  /** A card may pair with the only card that lies on it. */
  overlap: boolean;
  /** By place, including those that are gone. */
  cards: Card[];
  left: number;
  /** The waste from its bottom, and then the stock from its top, which is at `cursor`. */
  talon: Card[];
  cursor: number;
  /** The times that the waste may still be turned over. */
  turnsLeft: number;
}

/** No cards is a draw, one is a king, and two are a pair. */
export interface Move {
  cards: Card[];
}

export const DRAW: Move = { cards: [] };

export const stockTop = ({ talon, cursor }: Tomb): Card | undefined => talon[cursor];
export const wasteTop = ({ talon, cursor }: Tomb): Card | undefined => talon[cursor - 1];
export const canDraw = ({ talon, cursor, turnsLeft }: Tomb): boolean =>
  cursor < talon.length || (turnsLeft > 0 && talon.length > 0);

const makeThirteen = (one: Card, other: Card): boolean => rankOf(one) + rankOf(other) === KING;

function overlapsIn({ level, cards, left }: Tomb, open: readonly number[]): Card[][] {
  return open.flatMap((over) =>
    placesAt(level).flatMap(({ covers }, under) =>
      isLeft(left, under) &&
      (covers & left) === bitOf(over) &&
      makeThirteen(at(cards, over), at(cards, under))
        ? [[at(cards, over), at(cards, under)]]
        : [],
    ),
  );
}

/** Kings first, then pairs by how much of the pyramid they clear, and the draw before those that clear none. */
export function movesIn(tomb: Tomb): Move[] {
  const { level, cards, left, overlap } = tomb;
  const places = placesAt(level);
  const open = openIn(places, left);
  const laid = open.map((place) => at(cards, place));
  const tops = [wasteTop(tomb), stockTop(tomb)].filter((card) => card !== undefined);
  const found = [...laid, ...tops].filter((card) => rankOf(card) === KING).map((card) => [card]);
  laid.forEach((card, index) => {
    for (const other of laid.slice(index + 1))
      if (makeThirteen(card, other)) found.push([card, other]);
  });
  if (overlap) found.push(...overlapsIn(tomb, open));
  laid.forEach((card, index) => {
    if (at(places, at(open, index)).mark === COBRA) return;
    for (const top of tops) if (makeThirteen(card, top)) found.push([card, top]);
  });
  if (canDraw(tomb)) found.push([]);
  if (tops.length === 2 && makeThirteen(at(tops, 0), at(tops, 1))) found.push(tops);
  return found.map((taken) => ({ cards: taken }));
}

export function after(tomb: Tomb, { cards }: Move): Tomb {
  const { talon, cursor, turnsLeft } = tomb;
  if (cards.length === 0)
    return cursor < talon.length
      ? { ...tomb, cursor: cursor + 1 }
      : { ...tomb, cursor: 0, turnsLeft: turnsLeft - 1 };
  const places = cards.map((card) => tomb.cards.indexOf(card)).filter((place) => place >= 0);
  return {
    ...tomb,
    left: places.reduce((left, place) => left & ~bitOf(place), tomb.left),
    talon: talon.filter((card) => !cards.includes(card)),
    cursor: cursor - Number(cards.includes(wasteTop(tomb) ?? -1)),
  };
}

export const PUZZLE: Puzzle<Tomb, Move> = {
  after,
  keyOf: ({ left, talon, cursor, turnsLeft }) =>
    left + String.fromCharCode(cursor, turnsLeft, ...talon.map(rankOf)),
  movesIn(tomb) {
    const moves = movesIn(tomb);
    // Taking a king can never do harm.
    return moves[0]?.cards.length === 1 ? moves.slice(0, 1) : moves;
  },
};
