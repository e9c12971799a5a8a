/** The spinning target. A place on its rim is an angle in turns, from 0 up to 1. */
import { range, type Rng, sin, TAU, TICKS_PER_SECOND } from '@playloft/engine/rules';
import type { Spin, Stage } from './levels';

/** How near a knife must land to each thing, to hit it. Hazards are small and apples generous. */
export const REACH = { knife: 0.021, plate: 0.055, apple: 0.04 };

export interface Target {
  /** Clockwise. */
  turned: number;
  ticks: number;
  knives: number[];
  plates: number[];
  apples: number[];
}

/** The share of the stage's speed at each second. */
const SPINS: Record<Spin, (seconds: number) => number> = {
  steady: () => 1,
  pulse: (seconds) => 1 + 0.75 * sin((seconds * TAU) / 2.6),
  swing: (seconds) => 1.4 * sin((seconds * TAU) / 5.3) + 0.15,
  stutter: (seconds) => Math.max(0, 2 * sin((seconds * TAU) / 1.7) + 0.6),
  rewind: (seconds) => 0.55 + 1.3 * sin((seconds * TAU) / 2.9),
};

export function turnAt({ spin, speed }: Stage, ticks: number): number {
  return (speed * SPINS[spin](ticks / TICKS_PER_SECOND)) / TICKS_PER_SECOND;
}

/** The place that faces the thrower, when the target has turned this far. */
export function placeFacing(turned: number): number {
  return -turned - Math.floor(-turned);
}

export function gapBetween(one: number, other: number): number {
  return Math.abs(one - other - Math.round(one - other));
}

export function obstacleAt(
  { knives, plates }: Target,
  place: number,
  margin = 0,
): 'knife' | 'plate' | undefined {
  if (knives.some((knife) => gapBetween(knife, place) < REACH.knife + margin)) return 'knife';
  return plates.some((plate) => gapBetween(plate, place) < REACH.plate + margin)
    ? 'plate'
    : undefined;
}

export function dressTarget({ stuck, plates, apples }: Stage, rng: Rng): Target {
  const slots = 9;
  const places = rng.shuffled(range(slots)).map((slot) => (slot + rng.range(0, 0.2)) / slots);
  return {
    turned: 0,
    ticks: 0,
    knives: places.splice(0, stuck),
    plates: places.splice(0, plates),
    apples: places.splice(0, apples),
  };
}
