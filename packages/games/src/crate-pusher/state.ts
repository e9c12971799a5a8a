import type { Errors } from '../kits/puzzles/errors';

export type Options = { errors: Errors; look: string };

/** A gate is open while a crate lies on the switch, and cannot shut on a crate. */
export type Ground = 'floor' | 'wall' | 'ice' | 'switch' | 'gate';

export interface Warehouse {
  size: number;
  ground: Ground[];
}
export interface Position {
  walrus: number;
  crates: number[];
}

export interface State extends Warehouse, Position, Options {
  level: number;
  goals: number[];
  pushes: number;
  /** The fewest pushes that do it. */
  par: number;
}

export type Cue =
  | { kind: 'walked' }
  | { kind: 'pushed'; to: number; hasSlid: boolean; isStowed: boolean }
  | { kind: 'solved'; slips: number };
