import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { solvedColors, solvedFaces, turned } from './cube';
import { createTutoring } from './view/tutoring';

it.each([2, 3])(
  'teaches the way home from any position of the %i-cube, though she slips',
  (size) => {
    for (const seed of range(process.env.LONG_TESTS ? 200 : 6)) {
      const rng = createRng(seed);
      const anyTurn = () => ({
        axis: rng.int(0, 2),
        layer: rng.int(0, size - 1),
        quarters: rng.int(1, 3),
      });
      const tutoring = createTutoring(size);
      let colors = range(40).reduce(
        (before) => turned(size, before, anyTurn()),
        solvedColors(size),
      );
      for (let turns = 0; turns < 500 && solvedFaces(size, colors) < 6; turns += 1) {
        const advised = tutoring.next(colors).turn;
        const turn = [20, 50, 51].includes(turns) ? anyTurn() : advised;
        colors = turned(size, colors, turn);
        tutoring.turned(turn);
      }
      expect(solvedFaces(size, colors)).toBe(6);
    }
  },
);
