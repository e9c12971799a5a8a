import type { Solved } from '../kits/puzzles/feats';

export type Options = { look: string };

/** Its squares, the engine first. It leaves the way that the engine faces. */
export type Train = number[];

/** A rising bend joins left to top, and bottom to right. A train comes out of a tunnel's twin as it went in. */
export type Fitting =
  | { kind: 'bend'; cell: number; isRising: boolean }
  | { kind: 'tunnel'; cell: number; twin: number; pair: number };

/** A train waits at a signal until so many have gone, or is locked until the one with the key has. */
export type Hold =
  | { kind: 'signal'; train: number; count: number }
  | { kind: 'lock'; train: number; key: number };

export interface Sidings {
  size: number;
  /** The squares of the picture. */
  picture: number[];
  fittings: Fitting[];
  trains: Train[];
}

export interface State extends Sidings, Options {
  level: number;
  holds: Hold[];
  gone: number[];
  bumps: number;
}

export type Cue =
  | { kind: 'left'; train: number; count: number }
  | { kind: 'bumped'; train: number; into: number }
  | Solved;
