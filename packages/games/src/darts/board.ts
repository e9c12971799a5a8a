/** The board, in millimetres. Its narrow beds are wider than life, so that they read on a phone. */
import { at, atan2, PI, TAU, vec, type Vec } from '@playloft/engine/rules';
import type { Bed } from './state';

export const NUMBERS = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];
export const BULL = 25;
export const SLICE = TAU / NUMBERS.length;
export const RINGS = {
  eye: 8,
  bull: 18,
  trebleIn: 96,
  trebleOut: 109,
  doubleIn: 156,
  doubleOut: 170,
};
export const EDGE = 212;

export function valueOf({ number, times }: Bed): number {
  return number * times;
}

export function bedAt(spot: Vec): Bed {
  const out = vec.length(spot);
  if (out > RINGS.doubleOut) return { number: 0, times: 0 };
  if (out <= RINGS.bull) return { number: BULL, times: out <= RINGS.eye ? 2 : 1 };
  const slice = Math.round(atan2(spot.x, -spot.y) / SLICE);
  const number = at(NUMBERS, (slice + NUMBERS.length) % NUMBERS.length);
  if (out > RINGS.doubleIn) return { number, times: 2 };
  return { number, times: out > RINGS.trebleIn && out <= RINGS.trebleOut ? 3 : 1 };
}

export function angleOf(number: number): number {
  return NUMBERS.indexOf(number) * SLICE - PI / 2;
}

/** The inner and outer radius of a bed. A single is the larger of its two. */
export function spanOf({ number, times }: Bed): [number, number] {
  if (number === BULL) return times === 2 ? [0, RINGS.eye] : [RINGS.eye, RINGS.bull];
  if (times === 3) return [RINGS.trebleIn, RINGS.trebleOut];
  return times === 2 ? [RINGS.doubleIn, RINGS.doubleOut] : [RINGS.trebleOut, RINGS.doubleIn];
}

export function middleOf(bed: Bed): Vec {
  const [inner, outer] = spanOf(bed);
  return vec.fromAngle(angleOf(bed.number), inner === 0 ? 0 : (inner + outer) / 2);
}
