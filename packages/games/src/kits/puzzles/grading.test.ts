import { expect, it } from 'vitest';
import { graded } from './grading';

it.each([
  { wanted: 5, tries: 4, chosen: 5, left: [7] },
  { wanted: 8, tries: 2, chosen: 9, left: [5, 7] },
  { wanted: 0, tries: 4, chosen: 2, left: [] },
])('takes $chosen for grade $wanted in $tries tries', ({ wanted, tries, chosen, left }) => {
  const puzzles = [2, 9, 5, 7];
  const make = () => puzzles.shift() ?? NaN;
  expect([graded({ make, gradeOf: Number, wanted, tries }), puzzles]).toEqual([chosen, left]);
});
