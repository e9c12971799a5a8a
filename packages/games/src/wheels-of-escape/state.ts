import type { Vec } from '@playloft/engine/rules';
import type { Pose } from '../kits/cars/hull';
import type { Breed, CarId, LandId } from './tuning';

export interface Vehicle extends Pose {
  velocity: Vec;
}

export interface Pursuer extends Vehicle {
  id: number;
  breed: Breed;
  armour: number;
  /** Until this tick it cannot crash again. */
  reelingUntil: number;
  /** It has come within a whisker of the getaway car, and has not yet drawn away. */
  close: boolean;
}

export type Loot = 'gold' | 'nitro' | 'shockwave' | 'spanner';

export interface Pickup extends Vec {
  loot: Loot;
}

export interface Bomb extends Vec {
  dueTick: number;
}

export interface State {
  land?: LandId;
  model?: CarId;
  started: boolean;
  ticks: number;
  steer: number;
  car: Vehicle;
  hearts: number;
  /** Each of these lasts until the tick that it names. */
  safeUntil: number;
  nitroUntil: number;
  chainUntil: number;
  chain: number;
  longestChain: number;
  pursuers: Pursuer[];
  arrivals: number;
  rocks: Vec[];
  cacti: Vec[];
  drums: Vec[];
  pickups: Pickup[];
  bombs: Bomb[];
  wrecks: number;
  points: number;
}

export type Cue =
  | { kind: 'wreck'; pursuer: Pursuer; points: number }
  | { kind: 'blast'; at: Vec; metres: number; fiery: boolean }
  | { kind: 'pickup'; at: Vec; loot: Loot }
  | { kind: 'hit' | 'bump' | 'cactus' | 'close-call'; at: Vec }
  | { kind: 'heat' };
