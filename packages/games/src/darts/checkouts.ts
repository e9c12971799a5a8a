/** The ways to finish on a double. */
import { once, range } from '@playloft/engine/rules';
import { BULL, NUMBERS, valueOf } from './board';
import type { Bed } from './state';

/** Those that halve well, or lie at the top of the board, come first. */
const DOUBLES = [20, 16, 8, 18, 12, 10, 4, 14, 6, 2, 19, 17, 15, 13, 11, 9, 7, 5, 3, 1, BULL];
const DOWNWARD = NUMBERS.toSorted((a, b) => b - a);
const SETTERS: Bed[] = [
  ...DOWNWARD.map((number) => ({ number, times: 1 })),
  ...DOWNWARD.map((number) => ({ number, times: 3 })),
  { number: BULL, times: 1 },
  { number: BULL, times: 2 },
];

interface Route {
  beds: Bed[];
  trouble: number;
}

function troubleOf({ number, times }: Bed): number {
  if (number === BULL) return 130 + times;
  return times === 3 ? 120 - number / 4 : 100;
}

/** By what is left: the route with the fewest darts, and of those the easiest. */
const routes = once(() => {
  const best = new Map<number, Route>(
    DOUBLES.map((number, trouble) => [2 * number, { beds: [{ number, times: 2 }], trouble }]),
  );
  for (const _ of range(2)) {
    for (const [left, { beds, trouble }] of Array.from(best)) {
      for (const bed of SETTERS) {
        const route = { beds: [bed, ...beds], trouble: trouble + troubleOf(bed) };
        const total = left + valueOf(bed);
        if (route.trouble < (best.get(total)?.trouble ?? Infinity)) best.set(total, route);
      }
    }
  }
  return best;
});

/** In at most three darts. */
export function checkoutOf(left: number): Bed[] | undefined {
  return routes().get(left)?.beds;
}
