/** Daredevil Dodo: time trials on a circus's stunt tracks. Lengths are in metres. */
import { moves, type MoveOf } from '@playloft/engine/rules';
import { steerField } from '../kits/racing/wheel';

const controls = moves.fields({ steer: steerField, rocket: moves.flag(), brake: moves.flag() });
export const move = moves.union([controls, moves.fields({ restart: moves.literal(true) })]);
export type Controls = MoveOf<typeof controls>;
export type Move = MoveOf<typeof move>;

/** `burn` is the share of a full rocket that a second takes. */
export const CARS = {
  tumbler: { top: 46, grip: 36, burn: 0.45 },
  acrobat: { top: 45.5, grip: 46, burn: 0.45 },
  firework: { top: 45, grip: 36, burn: 0.32 },
  cannonball: { top: 48.5, grip: 32, burn: 0.5 },
};
export type CarId = keyof typeof CARS;
export type Options = { car: CarId };

export interface Place {
  along: number;
  side: number;
  height: number;
  /** Radians to the right of the road's own way. */
  angle: number;
}

export interface Car extends Place {
  id: CarId;
  speed: number;
  rise: number;
  /** The front wheels, from -1 to 1. They take a moment to follow her hands. */
  wheel: number;
  /** From 0 to 1. */
  fuel: number;
  isBurning: boolean;
  padTicks: number;
  airTicks: number;
  /** The next prop that she has yet to pass, and how many checkpoints she has passed. */
  prop: number;
  checkpoints: number;
}

export interface State {
  level: number;
  startSide: number;
  car: Car;
  controls: Controls | null;
  clock: number;
}

export type Cue =
  | { kind: 'land'; ticks: number }
  | { kind: 'rail'; force: number }
  | { kind: 'checkpoint'; along: number }
  | { kind: 'finish'; medal: number }
  | { kind: 'hoop' | 'pad' | 'knock' | 'fall' | 'restart' };
