import { describe, expect, it } from 'vitest';
import { allOf, bitOf, openIn, placesOf } from './stack';

describe('a stack', () => {
  it('opens a card once both that lie on it are gone', () => {
    const places = placesOf('#/##');
    expect(openIn(places, allOf(places))).toEqual([1, 2]);
    expect(openIn(places, bitOf(0) | bitOf(1))).toEqual([1]);
    expect(openIn(places, bitOf(0))).toEqual([0]);
  });

  it('leaves a card open above a gap', () => {
    const places = placesOf('###/#.#');
    expect(openIn(places, allOf(places))).toEqual([1, 3, 4]);
  });
});
