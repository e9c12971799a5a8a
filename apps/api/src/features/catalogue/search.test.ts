import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFinder, searchKeyOf } from './search';

/** Few characters, so that names often hold the query, and hold a piece twice. */
const textOf = (maxLength) =>
  fc.string({ unit: fc.constantFrom('a', 'A', 'á', 'b', ' ', '-', '🎲'), maxLength, size: 'max' });

test('the index finds what reading every name finds, once each and in order', () => {
  const names = fc.array(textOf(16), { maxLength: 40, size: 'max' });
  const property = fc.property(names, textOf(7), (names, query) => {
    const cards = names.map((name, id) => ({ id, name, searchKey: searchKeyOf(name) }));
    const key = searchKeyOf(query);
    const holding = cards.filter(({ searchKey }) => key && searchKey.includes(key));
    expect(createFinder(cards).containing(query)).toEqual(holding);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
