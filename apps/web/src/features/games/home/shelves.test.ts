import { expect, test } from 'vitest';
import { layOutShelves } from './shelves';

test.each([
  [[12, 9, 5, 4, 2], '12 9 5½ 4½'],
  [[12, 9, 5, 2], '12 9½ 5½'],
  [[6, 4, 3], '6½ 4½'],
  [[2, 1], ''],
])('categories of %j fill their lines as %j', (sizes, expected) => {
  const shelves = layOutShelves(sizes.map((size) => ({ items: Array(size) })));
  expect(shelves.map(({ row, isHalf }) => row.items.length + (isHalf ? '½' : '')).join(' ')).toBe(
    expected,
  );
});
