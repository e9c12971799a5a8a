import type { Solved } from '../kits/puzzles/feats';
import type { Effort } from '../kits/puzzles/par';

export type Options = { look: string };

export const SIZE = 6;
export const EXIT_ROW = 2;

/** It slides along its own row or column. One of length 1 is a cone, and stays put. */
export interface Car {
  isAcross: boolean;
  lane: number;
  length: number;
}

/** The barrier lifts while a vehicle is on its pad. A car low on fuel moves once, from where it began. */
export type Snag =
  | { kind: 'barrier'; pad: number }
  | { kind: 'oneWay'; car: number; way: number }
  | { kind: 'lowFuel'; car: number; from: number };

/** The first car is the van. */
export interface Jam {
  cars: Car[];
  /** The first square of each, along its lane. */
  places: number[];
  snag?: Snag;
  /** The car that moved last. Moving it again is the same move. */
  last?: number | null;
}

export interface State extends Options, Jam, Effort {}

export type Cue = { kind: 'slid'; car: number } | Solved;
