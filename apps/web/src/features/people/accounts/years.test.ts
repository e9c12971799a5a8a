import { expect, test } from 'vitest';
import { yearsSince } from './years';

test.each([
  ['2017-02-28', 13],
  ['2017-03-01', 12],
  ['2016-02-29', 13],
  ['', NaN],
])('someone born on %j is %d on 28 February 2030', (day, years) => {
  expect(yearsSince(day, new Date(2030, 1, 28, 12))).toBe(years);
});
