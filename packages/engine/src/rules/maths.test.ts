import fc from 'fast-check';
import { expect, it } from 'vitest';
import { atan2, cos, createRng, range, sin } from '.';

const real = (limit: number) => fc.double({ min: -limit, max: limit, noNaN: true });

it('agrees with native sine and cosine to eleven places', () => {
  const close = fc.property(real(1000), (angle) => {
    expect(sin(angle)).toBeCloseTo(Math.sin(angle), 11);
    expect(cos(angle)).toBeCloseTo(Math.cos(angle), 11);
  });
  fc.assert(close, { seed: 1, numRuns: 2000 });
});

it('agrees with native atan2 in every quadrant and on every axis', () => {
  const coordinate = fc.integer({ min: -500, max: 500 });
  const close = fc.property(coordinate, coordinate, (y, x) => {
    expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 11);
  });
  const examples: [number, number][] = [
    [0, 0],
    [0, -1],
    [1, 0],
    [-1, 0],
  ];
  fc.assert(close, { seed: 1, numRuns: 2000, examples });
});

it('rolls a fair die, even on the first roll of neighbouring seeds', () => {
  const rolls = range(60_000).map((seed) => createRng(seed).int(1, 6));
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(rolls.filter((roll) => roll === face).length - 10_000)).toBeLessThan(400);
  }
});

it('shuffles without losing an item', () => {
  const whole = fc.property(fc.integer(), fc.nat(60), (seed, count) => {
    expect(
      createRng(seed)
        .shuffled(range(count))
        .sort((a, b) => a - b),
    ).toEqual(range(count));
  });
  fc.assert(whole, { seed: 1 });
});
