/** Critter Cabs: a shift of fares in an open town. Lengths are in metres, and money is in points. */
import { moves, type MoveOf, type Vec } from '@playloft/engine/rules';
import { steerField } from '../kits/racing/wheel';

export const move = moves.fields({ steer: steerField, skid: moves.flag(), brake: moves.flag() });
export type Move = MoveOf<typeof move>;

/** `turn` is in radians a second. `grass` is the share of her speed that a park leaves. */
export const CABS = {
  buttercup: { top: 24, turn: 2.1, grass: 0.85, cushion: 1 },
  ladybird: { top: 23, turn: 2.7, grass: 0.85, cushion: 1 },
  mudlark: { top: 24, turn: 2, grass: 1.2, cushion: 1 },
  marshmallow: { top: 23.5, turn: 2.1, grass: 0.85, cushion: 0.35 },
  zoomer: { top: 29, turn: 2.3, grass: 0.7, cushion: 1 },
};
export type CabId = keyof typeof CABS;
export type Options = { cab: CabId };

/** What a fare pays extra for: speed, stunts, a steady ride, or parks. */
export type Taste = 'hurry' | 'thrill' | 'cake' | 'sights';

export interface Fare {
  taste: Taste;
  from: Vec;
  to: Vec;
  price: number;
}

export interface Ride extends Fare {
  tip: number;
  /** The parks that she has been shown. */
  seen: number[];
}

export interface Cab extends Vec {
  id: CabId;
  heading: number;
  /** The way that it is moving, which lags behind its nose in a skid. */
  travel: number;
  speed: number;
  wheel: number;
  height: number;
  rise: number;
  /** While someone gets in or out. */
  haltTicks: number;
  /** After a bump, another does not count for this long. */
  soreTicks: number;
  /** The car that she is brushing past, or -1. */
  brushing: number;
  /** The last place that she got to, and the time that she has since spent within a few metres of it. */
  stall: Vec & { ticks: number };
}

export interface State {
  level: number;
  cab: Cab;
  controls: Move | null;
  clock: number;
  /** Where the traffic had got to when the shift began. */
  trafficTicks: number;
  waiting: Fare[];
  ride: Ride | null;
  /** The ramps whose stars she has taken. */
  stars: number[];
  takings: number;
  fares: number;
}

export type Cue =
  | { kind: 'boarded'; taste: Taste }
  | { kind: 'paid'; taste: Taste; price: number; tip: number }
  | { kind: 'tip'; why: 'jump' | 'brush' | 'park' | 'bump'; amount: number }
  | { kind: 'finish'; medal: number }
  | { kind: 'bump' | 'jump' | 'land' | 'brush' | 'star' | 'towed' };
