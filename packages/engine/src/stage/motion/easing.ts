/** Each easing takes and gives a share of the way, from 0 to 1. */
import { clamp, TAU } from '../../rules';

export type Easing = (share: number) => number;

/** How much of a span that began at `start` has passed. */
export function progress(now: number, start: number, duration: number): number {
  return clamp((now - start) / duration, 0, 1);
}

export const easeIn: Easing = (share) => share ** 2;

export const easeOut: Easing = (share) => 1 - (1 - share) ** 3;

export const easeInOut: Easing = (share) => share * share * (3 - 2 * share);

/** Overshoots a little, then settles. */
export const easeBack: Easing = (share) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;

/** Up to 1 and back to 0: a hop or a squash. */
export const thereAndBack: Easing = (share) => Math.sin(share * Math.PI);

/** Swings between 0 and 1 for ever. Keep the period above 333 ms, or it counts as flashing. */
export function pulse(timeMs: number, periodMs: number): number {
  return 0.5 - 0.5 * Math.cos((timeMs / periodMs) * TAU);
}
