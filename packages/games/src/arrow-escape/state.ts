import type { Solved } from '../kits/puzzles/feats';

export type Options = { look: string };

/** Its squares, the engine first. It leaves the way that the engine faces. */
export type Train = number[];

export interface State extends Options {
  level: number;
  size: number;
  /** The squares of the picture. */
  picture: number[];
  trains: Train[];
  gone: number[];
  bumps: number;
}

export type Cue =
  | { kind: 'left'; train: number; count: number }
  | { kind: 'bumped'; train: number; into: number }
  | Solved;
