import { contains, fitStage, wholeOf } from '@playloft/engine/stage';
import { expect, it } from 'vitest';
import { roomFor } from './view/tools';

const LEAST_PIXELS = 64;
/** What the player's bar leaves of a screen. */
const SIZES = [
  [360, 450],
  [360, 514],
  [360, 780],
  [520, 700],
  [640, 236],
  [640, 316],
  [844, 346],
  [720, 400],
  [900, 400],
];
const SHELVES = [[1], [5], [6], [24], [3, 5], [10, 14]];

it.each(SIZES)(
  'gives every tool 64 pixels, on the stage and off the picture, at %i by %i',
  (width, height) => {
    const size = fitStage({ width, height }, true);
    for (const counts of SHELVES) {
      const { bar, shelves, canvas } = roomFor(size, counts);
      for (const place of [...bar, ...shelves.flat()]) {
        const corners = [place, { x: place.x + place.width, y: place.y + place.height }];
        expect(Math.min(place.width, place.height) * size.unit).toBeGreaterThanOrEqual(
          LEAST_PIXELS,
        );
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
