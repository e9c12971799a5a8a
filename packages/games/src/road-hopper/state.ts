export type Mother = 'thistle' | 'clover' | 'conker' | 'snowdrop';
export type Options = { mother: Mother };

/** Columns run from -EDGE to EDGE, and rows count up from the start. */
export const EDGE = 4;

export type Surface = 'grass' | 'nest' | 'road' | 'rail' | 'river' | 'lilies';
export type Kind = 'car' | 'tractor' | 'bus' | 'train' | 'log' | 'turtles' | 'floe' | 'lily';

/** What travels along a lane. `x` is its middle at the start of the run. */
export interface Mover {
  kind: Kind;
  x: number;
  length: number;
}

export interface Lane {
  surface: Surface;
  /** In columns a tick. */
  speed: number;
  /** Its movers come round again after this many columns. */
  lap: number;
  movers: Mover[];
  trees: number[];
  hoglet: number | null;
}

export interface Place {
  x: number;
  row: number;
}

export type Hop = 'up' | 'down' | 'left' | 'right';
export type Mishap = 'traffic' | 'water' | 'fox';

export interface State extends Options {
  ticks: number;
  lanes: Lane[];
  place: Place;
  from: Place;
  /** Ticks since the last hop began. */
  airborne: number;
  queued: Hop | null;
  /** Where each hoglet stands, the nearest first. */
  brood: Place[];
  /** The last grass that she stood on. */
  refuge: Place;
  furthest: number;
  /** The row that the fox has reached. */
  fox: number;
  lives: number;
  mishap: Mishap | null;
  /** Ticks until she is put back after a mishap. */
  dazed: number;
  isStill: boolean;
  rescued: number;
  score: number;
}

export type Cue =
  | { kind: 'hopped'; at: Place; surface: Surface }
  | { kind: 'brushed' | 'scared'; at: Place }
  | { kind: 'found'; at: Place; brood: number }
  | { kind: 'nested'; at: Place; count: number; points: number }
  | { kind: 'mishap'; at: Place; mishap: Mishap }
  | { kind: 'entered'; at: Place; district: number };
