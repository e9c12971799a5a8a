/** Lantern Drift: slide down a mountain pass, and light its lanterns. Lengths are in metres. */
import { moves, type MoveOf } from '@playloft/engine/rules';
import { steerField } from '../kits/racing/wheel';

export const move = moves.fields({ steer: steerField, handbrake: moves.flag() });
export type Move = MoveOf<typeof move>;

/**
 * `angle` is the slide at full lock, in radians. `swing` is how briskly the tail comes round, and
 * `bite` how tightly a radian of slide bends her path, to the metre.
 */
export const CARS = {
  firefly: { top: 27, angle: 0.64, swing: 5.4, bite: 0.052 },
  plum: { top: 24.5, angle: 0.62, swing: 7, bite: 0.06 },
  thunder: { top: 28.5, angle: 0.8, swing: 4.2, bite: 0.041 },
  noodle: { top: 24, angle: 0.92, swing: 4.6, bite: 0.037 },
  dragon: { top: 33, angle: 0.66, swing: 6.2, bite: 0.05 },
};
export type CarId = keyof typeof CARS;
export type Options = { car: CarId };

export interface Car {
  id: CarId;
  along: number;
  side: number;
  speed: number;
  /** Her path, in radians to the right of the road's. */
  course: number;
  /** Her nose, in radians to the right of her path, and how fast that changes. */
  slip: number;
  slipRate: number;
}

export interface State {
  level: number;
  car: Car;
  controls: Move | null;
  clock: number;
  /** Points that a wall can still take away. */
  chain: number;
  multiplier: number;
  /** Until the chain ends, unless she slides again. */
  linkTicks: number;
  banked: number;
  /** For each lantern, the tick on which it was lit. */
  lit: (number | null)[];
  gates: number;
}

export type Cue =
  | { kind: 'lantern'; multiplier: number; unlit: number }
  | { kind: 'banked' | 'crash'; points: number }
  | { kind: 'finish'; medal: number };
