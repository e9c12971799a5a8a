/** Builds a small crossword from everyday words that one set of letters can spell. */
import { at, minBy, range, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { COMMON } from '../kits/words/common';
import type { Level } from './levels';

export interface Entry extends Vec {
  word: string;
  across: boolean;
}

export interface Crossword {
  letters: string[];
  entries: Entry[];
}

const MOST_COLUMNS = 10;
const MOST_ROWS = 8;
const WORDS = [...COMMON].filter((word) => word.length <= 7);

const maskOf = (word: string): number =>
  word.split('').reduce((mask, letter) => mask | (1 << (letter.charCodeAt(0) - 97)), 0);
const MASKS = WORDS.map(maskOf);

export const keyOf = ({ x, y }: Vec): string => `${x},${y}`;

export function squaresOf({ x, y, word, across }: Entry): (Vec & { letter: string })[] {
  return word
    .split('')
    .map((letter, place) => ({ letter, x: x + (across ? place : 0), y: y + (across ? 0 : place) }));
}

export function boundsOf(entries: readonly Entry[]): Vec & { columns: number; rows: number } {
  const squares = entries.flatMap(squaresOf);
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, columns: Math.max(...xs) - x + 1, rows: Math.max(...ys) - y + 1 };
}

/** Which of the wheel's letters spell a word, or nothing if they cannot. */
export function spelling(word: string, letters: readonly string[]): number[] | undefined {
  const used: number[] = [];
  for (const wanted of word)
    used.push(letters.findIndex((letter, index) => letter === wanted && !used.includes(index)));
  return used.includes(-1) ? undefined : used;
}

/** It may cross other words, but never touch one from the side or the end. */
function fits(entry: Entry, taken: ReadonlyMap<string, string>): boolean {
  const along = entry.across ? { x: 1, y: 0 } : { x: 0, y: 1 };
  const aside = { x: along.y, y: along.x };
  const isTaken = (square: Vec): boolean => taken.has(keyOf(square));
  if (
    isTaken(vec.subtract(entry, along)) ||
    isTaken(vec.add(entry, vec.scale(along, entry.word.length)))
  )
    return false;
  return squaresOf(entry).every((square) =>
    isTaken(square)
      ? taken.get(keyOf(square)) === square.letter && !isTaken(vec.add(square, along))
      : !isTaken(vec.add(square, aside)) && !isTaken(vec.subtract(square, aside)),
  );
}

function tightestPlace(word: string, entries: readonly Entry[]): Entry | undefined {
  const taken = new Map(entries.flatMap(squaresOf).map((square) => [keyOf(square), square.letter]));
  const crossings = entries.flatMap((other) =>
    squaresOf(other).flatMap(({ x, y, letter }) =>
      range(word.length)
        .filter((place) => word[place] === letter)
        .map((place) =>
          other.across
            ? { word, across: false, x, y: y - place }
            : { word, across: true, x: x - place, y },
        ),
    ),
  );
  return minBy(
    crossings.filter((entry) => fits(entry, taken)),
    (entry) => {
      const { columns, rows } = boundsOf([...entries, entry]);
      return columns > MOST_COLUMNS || rows > MOST_ROWS ? Infinity : columns * rows + rows;
    },
  );
}

export function crosswordFor(level: Level, rng: Rng): Crossword {
  const longest = WORDS.filter((word) => word.length === level.letters);
  for (;;) {
    const first = rng.pick(longest);
    const letters = rng.shuffled(first.split(''));
    const foreign = ~maskOf(first);
    const others = WORDS.filter(
      (word, index) =>
        (at(MASKS, index) & foreign) === 0 &&
        word !== first &&
        word.length >= level.shortest &&
        spelling(word, letters),
    );
    const entries: Entry[] = [{ word: first, across: true, x: 0, y: 0 }];
    for (const word of others.length + 1 < level.words ? [] : rng.shuffled(others)) {
      const isTwin = entries.some(
        (entry) => entry.word === `${word}s` || word === `${entry.word}s`,
      );
      const entry = isTwin ? undefined : tightestPlace(word, entries);
      if (entry) entries.push(entry);
      if (entries.length === level.words) return { letters, entries };
    }
  }
}
