/** Pull-Back Racers: toy cars round a kitchen, a garden and a desk. Lengths are in a toy's own metres. */
import { moves, type MoveOf, type Vec } from '@playloft/engine/rules';
import { type CouchOptions, seatField } from '../kits/couch/company';
import type { Place } from '../kits/racing/road';
import { steerField } from '../kits/racing/wheel';

export const move = moves.fields({ seat: seatField, steer: steerField, wind: moves.flag() });
export type Move = MoveOf<typeof move>;
export type Controls = Omit<Move, 'seat'>;

/** `spring` is the ticks of zoom in a full wind, and `rough` the share of her speed that she keeps off the track. */
export const TOYS = {
  cherry: { top: 27, turn: 1.9, spring: 90, rough: 0.58 },
  pea: { top: 26.5, turn: 2.35, spring: 90, rough: 0.58 },
  tonker: { top: 26.5, turn: 1.9, spring: 90, rough: 0.88 },
  zip: { top: 26, turn: 1.9, spring: 125, rough: 0.58 },
};
export type ToyId = keyof typeof TOYS;
export type Options = CouchOptions & { toy: ToyId };

export interface Car extends Vec, Place {
  toy: ToyId;
  controls: Controls;
  /** From 0 to 1 for a computer, and null for a person. */
  skill: number | null;
  /** Where across the track a computer likes to drive. */
  lane: number;
  heading: number;
  velocity: Vec;
  wheel: number;
  /** From 0 to 1. */
  wound: number;
  zoomTicks: number;
  airTicks: number;
  /** How far she has raced, from the line. */
  metres: number;
  homeAt: number | null;
}

export interface State {
  level: number;
  cars: Car[];
  worth: number;
  /** Below nought during the countdown, and null before it. */
  clock: number | null;
}

export type Cue =
  | { kind: 'zoom'; seat: number; percent: number }
  | { kind: 'lap'; seat: number; lap: number }
  | { kind: 'finish'; seat: number; place: number }
  | { kind: 'knock' | 'jump' | 'lifted'; seat: number }
  | { kind: 'count'; seconds: number };
