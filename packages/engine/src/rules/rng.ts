/** Seeded random numbers. Only 32-bit integer arithmetic, so every JavaScript engine agrees. */
import { at } from './lists';

/** Seeds fit a signed 32-bit column. */
export const MAX_SEED = 0x7fffffff;

export interface Rng {
  /** The whole state. Saving and restoring it repeats the sequence. */
  cursor: number;
  /** In [0, 1). */
  next(): number;
  /** In [min, max). */
  range(min: number, max: number): number;
  /** From min to max, both included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

const GOLDEN_STEP = 0x9e3779b9;
const TWO_TO_32 = 0x100000000;

/** Spreads every input bit over the output, so that neighbouring seeds share nothing. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

export function createRng(seed: number): Rng {
  const rng: Rng = {
    cursor: scramble(seed),
    next() {
      rng.cursor = (rng.cursor + GOLDEN_STEP) >>> 0;
      return scramble(rng.cursor) / TWO_TO_32;
    },
    range: (min, max) => min + rng.next() * (max - min),
    int: (min, max) => min + Math.floor(rng.next() * (max - min + 1)),
    chance: (probability) => rng.next() < probability,
    pick: (items) => at(items, rng.int(0, items.length - 1)),
    weighted(items, weightOf) {
      let left = rng.next() * items.reduce((total, item) => total + weightOf(item), 0);
      return items.find((item) => (left -= weightOf(item)) < 0) ?? at(items, items.length - 1);
    },
    shuffled<Item>(items: readonly Item[]) {
      const list = items.slice();
      // Each draw moves one of the rest to their front, and the others keep their order.
      for (let front = 0; front < list.length; front += 1) {
        let place = front + rng.int(0, list.length - front - 1);
        const drawn = list[place] as Item;
        for (; place > front; place -= 1) list[place] = list[place - 1] as Item;
        list[front] = drawn;
      }
      return list;
    },
  };
  return rng;
}
