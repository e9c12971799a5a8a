import { describe, expect, test } from 'vitest';
import { designedCount, layOutWall, SPANS } from './bands';

const COUNTS = Array.from({ length: 200 }, (_, index) => index + 1);

describe.each([
  { isCompact: false, isPlain: false },
  { isCompact: false, isPlain: true },
  { isCompact: true, isPlain: false },
  { isCompact: true, isPlain: true },
])('a wall of %o', (kind) => {
  test('holds every game once, in order, in bands that are full rectangles', () => {
    for (const count of COUNTS) {
      let placed = 0;
      for (const { first, columns, rows, tiles } of layOutWall(count, kind)) {
        const cells = tiles.reduce((sum, tile) => sum + SPANS[tile].columns * SPANS[tile].rows, 0);
        expect([first, cells, Number.isInteger(rows)]).toEqual([placed, columns * rows, true]);
        placed += tiles.length;
      }
      expect(placed).toBe(count);
    }
  });
});

test('a desktop gives the 38 positions their shapes', () => {
  const bands = layOutWall(38, { isCompact: false, isPlain: false });
  const kinds = bands.flatMap((band) => band.tiles);
  const between = (first: number, last: number) => [...new Set(kinds.slice(first - 1, last))];

  expect(between(1, 2)).toEqual(['large']);
  expect(between(3, 7)).toEqual(['small']);
  expect(between(8, 15)).toEqual(['wide']);
  expect(kinds.slice(15, 20)).toEqual(['small', 'feature', 'small', 'small', 'feature']);
  expect(bands.slice(3).map(({ tiles, rows }) => tiles.length / rows)).toEqual([3, 6]);
});

test('a game or two past the designed positions stay with them', () => {
  expect([13, 38, 40, 41, 190].map(designedCount)).toEqual([13, 38, 40, 38, 38]);
});
