import fc from 'fast-check';
import { expect, test } from 'vitest';
import { discounted, formatMoney, MAX_MINOR, parseMoney } from './money';

const minor = fc.integer({ min: 0, max: MAX_MINOR });

test('an amount survives being written and read', () => {
  const property = fc.property(minor, fc.constantFrom('USD', 'JPY'), (amount, currency) => {
    expect(parseMoney(formatMoney(amount, currency), currency)).toBe(amount);
  });
  fc.assert(property, { seed: 1 });
  expect([formatMoney(5, 'USD'), formatMoney(500, 'JPY')]).toEqual(['0.05', '500']);
  expect(parseMoney('19.9', 'USD')).toBe(1990);
});

test.each(['', '-1', '1e3', '1,50', '1.999', '.5', '1000000', '$2'])('"%s" is no price', (text) => {
  expect(parseMoney(text, 'USD')).toBeUndefined();
});

test('a discount agrees with exact arithmetic', () => {
  const property = fc.property(minor, fc.integer({ min: 0, max: 99 }), (amount, percent) => {
    const exact = (BigInt(amount) * BigInt(100 - percent) + 50n) / 100n;
    expect(discounted(amount, percent)).toBe(Number(exact));
  });
  fc.assert(property, { seed: 1 });
});
