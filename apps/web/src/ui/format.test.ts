import { expect, test } from 'vitest';
import { formatCount, formatTimeLeft } from './format';

test('a count has its thousands marked and its noun in number', () => {
  expect([0, 1, 1200].map((count) => formatCount(count, 'game'))).toEqual([
    '0 games',
    '1 game',
    '1,200 games',
  ]);
});

test.each([
  [-5_000, '0m 00s'],
  [1, '0m 01s'],
  [59 * 60_000 + 59_000, '59m 59s'],
  [3_600_000, '1h 00m'],
  [25 * 3_600_000, '1d 1h'],
])('%d ms left reads as %s', (leftMs, words) => {
  expect(formatTimeLeft(leftMs)).toBe(words);
});
