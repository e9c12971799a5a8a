/** Which tiles are free, and an order in which a stack can be taken apart. */
import { at, once, range, type Rng } from '@playloft/engine/rules';
import { LAYOUTS, type Slot } from './layouts';

interface Blockers {
  above: number[];
  left: number[];
  right: number[];
}

/** By slot: the face of its tile, or null once that is gone. */
export type Faces = readonly (number | null)[];

const ATTEMPTS = 40;

function blockersOf(slots: readonly Slot[]): Blockers[] {
  return slots.map(({ x, y, layer }) => {
    const near = (test: (other: Slot) => boolean): number[] =>
      range(slots.length).filter(
        (index) => Math.abs(at(slots, index).y - y) < 1 && test(at(slots, index)),
      );
    return {
      above: near((other) => other.layer > layer && Math.abs(other.x - x) < 1),
      left: near((other) => other.layer === layer && other.x === x - 1),
      right: near((other) => other.layer === layer && other.x === x + 1),
    };
  });
}

const BLOCKERS = LAYOUTS.map(({ slots }) => once(() => blockersOf(slots)));

export function freeSlots(level: number, faces: Faces): number[] {
  const isClear = (slots: number[]): boolean => slots.every((slot) => faces[slot] === null);
  return at(BLOCKERS, level - 1)().flatMap(({ above, left, right }, slot) =>
    faces[slot] !== null && isClear(above) && (isClear(left) || isClear(right)) ? [slot] : [],
  );
}

/** Pairs of slots that are free in turn. Dealing a matching pair to each makes a deal solvable. */
export function removalOrder(level: number, faces: Faces, rng: Rng): number[][] | undefined {
  const { slots } = at(LAYOUTS, level - 1);
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    const left = [...faces];
    const order: number[][] = [];
    for (let free = freeSlots(level, left); free.length > 1; free = freeSlots(level, left)) {
      // High tiles go early, or the last two might lie one on the other.
      const first = rng.weighted(free, (slot) => 1 + 2 * at(slots, slot).layer);
      const pair = [first, rng.pick(free.filter((slot) => slot !== first))];
      for (const slot of pair) left[slot] = null;
      order.push(pair);
    }
    if (left.every((face) => face === null)) return order;
  }
  return undefined;
}
