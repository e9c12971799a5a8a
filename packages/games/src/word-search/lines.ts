/** Straight runs of cells in a square of letters. */
import { at, cellBeyond, type Offset, range } from '@playloft/engine/rules';
import { DIRECTIONS } from './levels';

/** From a cell to the edge. */
export function rayFrom(size: number, start: number, direction: Offset): number[] {
  const next = cellBeyond({ columns: size, rows: size }, start, direction);
  return next === undefined ? [start] : [start, ...rayFrom(size, next, direction)];
}

/** Both ends included. Empty unless they are two cells of one row, column or diagonal. */
export function lineBetween(size: number, from: number, to: number): number[] {
  if (from === to || from >= size * size) return [];
  const rays = DIRECTIONS.map((direction) => rayFrom(size, from, direction));
  const ray = rays.find((cells) => cells.includes(to)) ?? [];
  return ray.slice(0, ray.indexOf(to) + 1);
}

export function spelling(letters: readonly string[], cells: readonly number[]): string {
  return cells.map((cell) => at(letters, cell)).join('');
}

export function backwards(word: string): string {
  return word.split('').reverse().join('');
}

/** Every place where one of the words can be read. */
export function placesOf(letters: readonly string[], words: readonly string[]): number[][] {
  const size = Math.sqrt(letters.length);
  return range(letters.length).flatMap((start) => {
    const begun = words.filter((word) => word.charAt(0) === letters[start]);
    if (begun.length === 0) return [];
    return DIRECTIONS.flatMap((direction) => {
      const ray = rayFrom(size, start, direction);
      const read = spelling(letters, ray);
      return begun.filter((word) => read.startsWith(word)).map((word) => ray.slice(0, word.length));
    });
  });
}
