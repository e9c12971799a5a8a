/** Clockwork Trials: a wind-up bike in the works of a great clock. Lengths are in metres, and y is up. */
import { moves, type MoveOf, type Vec } from '@playloft/engine/rules';

/** A `lean` of -1 is backwards. */
export const move = moves.fields({ gas: moves.int(-1, 1), lean: moves.int(-1, 1) });
export type Move = MoveOf<typeof move>;

/** `spin` is in radians a second, in the air. */
export const BIKES = {
  tock: { top: 15.5, pull: 17, spin: 8 },
  whirligig: { top: 15.5, pull: 16, spin: 10.5 },
  mainspring: { top: 15.5, pull: 25, spin: 7.6 },
  quicksilver: { top: 17.5, pull: 17, spin: 8 },
};
export type BikeId = keyof typeof BIKES;
export type Options = { bike: BikeId };

export interface Bike extends Vec {
  id: BikeId;
  velocity: Vec;
  /** Above nought her nose is up. */
  angle: number;
  spin: number;
  /** How far each spring is pressed, rear first. Nought in the air. */
  sag: [number, number];
  /** Her angle when she was last on the ground. */
  leftAt: number;
  airTicks: number;
  wheelieTicks: number;
}

export interface State {
  level: number;
  bike: Bike;
  controls: Move | null;
  clock: number;
  /** Where the machines were in their round when she set off. */
  phase: number;
  /** Ticks that her tricks have taken off the clock. */
  wound: number;
  /** How high each lift has risen. */
  lifts: number[];
  checkpoints: number;
  /** Until she is put back after a crash. */
  wreckTicks: number;
}

export type Cue =
  | { kind: 'flip'; turns: number }
  | { kind: 'wheelie'; ticks: number }
  | { kind: 'land'; ticks: number }
  | { kind: 'finish'; medal: number }
  | { kind: 'crash' | 'checkpoint' | 'sprung' };
