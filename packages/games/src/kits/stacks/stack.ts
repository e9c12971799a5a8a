/** Cards laid in overlapping rows, which are taken from the bottom up. A set of places is a bit for each. */
import { at } from '@playloft/engine/rules';

export interface Place {
  /** In cards, from the middle. */
  x: number;
  row: number;
  /** What the plan says lies here. */
  mark: string;
  /** The places that lie on it. */
  covers: number;
}

export const MOST_PLACES = 30;

export const bitOf = (place: number): number => 1 << place;
export const allOf = (places: readonly Place[]): number => bitOf(places.length) - 1;

/** A plan is its rows from the top, between slashes. Each is centred, and a full stop is a gap. */
export function placesOf(plan: string): Place[] {
  const spots = plan
    .split('/')
    .flatMap((marks, row) =>
      marks.split('').map((mark, index) => ({ mark, row, x: index - (marks.length - 1) / 2 })),
    )
    .filter(({ mark }) => mark !== '.');
  if (spots.length > MOST_PLACES) throw new Error(`A plan may have ${MOST_PLACES} cards: ${plan}`);
  return spots.map((spot) => ({
    ...spot,
    covers: spots.reduce(
      (bits, { row, x }, index) =>
        row === spot.row + 1 && Math.abs(x - spot.x) < 1 ? bits | bitOf(index) : bits,
      0,
    ),
  }));
}

/** The places in `left` on which nothing lies. */
export function openIn(places: readonly Place[], left: number): number[] {
  const open: number[] = [];
  places.forEach(({ covers }, place) => {
    if ((left & bitOf(place)) !== 0 && (covers & left) === 0) open.push(place);
  });
  return open;
}

export const isLeft = (left: number, place: number): boolean => (left & bitOf(place)) !== 0;

export function isCovered(places: readonly Place[], left: number, place: number): boolean {
  return (at(places, place).covers & left) !== 0;
}

export interface Puzzle<Position, Move> {
  /** The likeliest first. No move may lead back to an earlier position. */
  movesIn(position: Position): Move[];
  after(position: Position, move: Move): Position;
  keyOf(position: Position): string | number;
}

/** The first move of a way to clear every place, if one is found within so many positions. */
export function wayOut<Position extends { left: number }, Move>(
  puzzle: Puzzle<Position, Move>,
  start: Position,
  budget: number,
): Move | undefined {
  const tried = new Set<string | number>();
  function search(position: Position): Move | undefined {
    const key = puzzle.keyOf(position);
    if (tried.size >= budget || tried.has(key)) return undefined;
    tried.add(key);
    return puzzle.movesIn(position).find((move) => {
      const next = puzzle.after(position, move);
      return next.left === 0 || search(next) !== undefined;
    });
  }
  return search(start);
}
