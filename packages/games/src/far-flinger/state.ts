import type { Vec } from '@playloft/engine/rules';

export type Cow = 'buttercup' | 'morag' | 'bluebell';
export interface Options {
  cow: Cow;
}

export const GEAR = ['spoon', 'wings', 'wellies', 'fizz', 'bell'] as const;
export type Gear = (typeof GEAR)[number];

export type Sort = 'star' | 'haystack' | 'sheep' | 'mud' | 'balloon' | 'goose' | 'storm' | 'camp';
export interface Thing extends Vec {
  sort: Sort;
}

/** Her place is that of her middle when she stands on the ground, and so y is never above 0. */
export interface Flight extends Vec {
  velocity: Vec;
  /** Ticks of gliding left, and bottles of fizz. */
  breath: number;
  bottles: number;
  boostTicks: number;
  /** Since she last pressed, and since the press before that one. */
  sincePress: number;
  pressGap: number;
  kicks: number;
  stars: number;
  restTicks: number;
}

export interface State {
  cow: Cow;
  step: 'ready' | 'winding' | 'flying' | 'shop' | 'moon' | 'over';
  day: number;
  gear: Record<Gear, number>;
  coins: number;
  takings: number;
  isHolding: boolean;
  windTicks: number;
  flight: Flight;
  things: Thing[];
  /** How far the country has been filled with things. */
  sown: number;
  /** Where earlier flights ended. */
  camps: number[];
  best: number;
}

export type Cue =
  | { kind: 'flung'; isPerfect: boolean }
  | { kind: 'met'; sort: Sort }
  | { kind: 'bounced'; kicks: number }
  | { kind: 'bought'; level: number }
  | { kind: 'moon'; day: number }
  | { kind: 'rested'; metres: number }
  | { kind: 'fizzed' | 'record' };

export const UNITS_A_METRE = 20;
export const MOON = 1000 * UNITS_A_METRE;
export const DAYS = 16;

export function metresOf(x: number): number {
  return Math.floor(x / UNITS_A_METRE);
}
