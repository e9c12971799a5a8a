import { expect, test, vi } from 'vitest';
import { changedFields, localTime, toLocalTime, wholeNumber } from './inputs';

test.each([
  ['America/Chicago', '2030-06-01T18:30:00.000Z', '2030-06-01T13:30'],
  ['America/Chicago', '2030-01-01T03:00:00.000Z', '2029-12-31T21:00'],
  ['Asia/Kolkata', '2030-06-01T18:30:00.000Z', '2030-06-02T00:00'],
])('in %s, %s is shown as %s and read back unchanged', (zone, instant, shown) => {
  vi.stubEnv('TZ', zone);
  expect(toLocalTime(instant)).toBe(shown);
  expect(localTime('Start').parse(shown)).toBe(instant);
  vi.unstubAllEnvs();
});

test.each(['', '1.5', '1e2', 'ten', '101'])('"%s" is no discount, and says why', (text) => {
  expect(wholeNumber('Discount', 0, 99).safeParse(text).error?.issues[0]?.message).toBe(
    'Discount must be a whole number from 0 to 99',
  );
});

test('only what was edited is sent, so that a feed still refreshes the rest', () => {
  const before = { name: 'Moth', description: '', hidden: true, categories: ['Word'] };
  const values = { name: 'Moths', description: null, hidden: false, categories: ['Word'] };
  expect(changedFields(values, before)).toEqual({ name: 'Moths', hidden: false });
});
