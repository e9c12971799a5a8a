import { contains, wholeOf } from '@playloft/engine/stage';
import { expect, it } from 'vitest';
import { roomFor } from './view/tools';

const LEAST_SIDE = 64;
const SIZES = [
  [360, 520],
  [360, 780],
  [520, 700],
  [720, 400],
  [900, 400],
];
const SHELVES = [[1], [5], [6], [24], [3, 5], [10, 14]];

it.each(SIZES)(
  'gives every tool 64 units, on the stage and off the picture, at %i by %i',
  (width, height) => {
    const size = { width, height, portrait: height > width, touch: true };
    for (const counts of SHELVES) {
      const { bar, shelves, canvas } = roomFor(size, counts);
      for (const place of [...bar, ...shelves.flat()]) {
        const corners = [place, { x: place.x + place.width, y: place.y + place.height }];
        expect(Math.min(place.width, place.height)).toBeGreaterThanOrEqual(LEAST_SIDE);
        expect(
          corners.map((corner) => [contains(wholeOf(size), corner), contains(canvas, corner)]),
        ).toEqual([
          [true, false],
          [true, false],
        ]);
      }
    }
  },
);
