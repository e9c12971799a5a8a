import type { Vec } from '@playloft/engine/rules';

export type Pod = 'kettle' | 'skillet' | 'wok';
export interface Options {
  pod: Pod;
}

/** Speeds are in units a tick. */
export interface Mover extends Vec {
  velocity: Vec;
}

export type Sort =
  | 'rock'
  | 'iron'
  | 'comet'
  | 'mine'
  | 'saucer'
  | 'sniper'
  | 'mother'
  | 'toaster'
  | 'whisk';
export interface Foe extends Mover {
  id: number;
  sort: Sort;
  /** A rock of size 3 splits into two of size 2. All else is of size 1. */
  size: number;
  health: number;
  /** Below zero it is still only a warning, and neither moves nor harms. */
  age: number;
}

export interface Mote extends Mover {
  ticksLeft: number;
}

export interface Ship extends Mover {
  angle: number;
  reloadTicks: number;
  shieldTicks: number;
}

export interface Helm {
  turn: number;
  thrust: boolean;
  fire: boolean;
}

export interface State {
  level: number;
  pod: Pod;
  ship: Ship;
  helm: Helm;
  hasStarted: boolean;
  foes: Foe[];
  lastId: number;
  shots: Mote[];
  bolts: Mote[];
  kernels: Mote[];
  /** How many waves have come. */
  wave: number;
  hearts: number;
  popped: number;
  /** Pops in quick succession, and how long there is left for the next. */
  chain: number;
  chainTicks: number;
  butterTicks: number;
  ticks: number;
  score: number;
}

export type Cue =
  | { kind: 'shot' | 'buttered' | 'zapped' }
  | { kind: 'wave'; wave: number }
  | { kind: 'chipped' | 'hurt'; at: Vec }
  | { kind: 'broke'; at: Vec; sort: Sort; size: number; isTorched: boolean; points: number }
  | { kind: 'popped'; at: Vec; chain: number; points: number };

export const HEARTS = 3;
