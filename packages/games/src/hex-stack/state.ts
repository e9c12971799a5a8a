import type { Solved } from '../kits/puzzles/feats';

export type Options = { look: string };

/** Flavours, from the bottom up. */
export type Stack = number[];

export interface Table {
  level: number;
  plates: Stack[];
  /** For each plate, the pancakes to serve before its lid comes off. */
  lids: number[];
  /** Plates that turn a stack upside down as it is put on them. */
  pans: number[];
  /** Plates that serve a small helping. */
  gilded: number[];
  /** A gap for each that has been put down. */
  hand: (Stack | null)[];
  /** Every stack of the level, in the order in which they come to hand. */
  pile: Stack[];
  served: number;
  placed: number;
}

export interface State extends Table, Options {
  /** The plate that was filled last, towards which pancakes flip. */
  last: number;
  /** Ticks until the next flip, or null when all is still. */
  untilFlip: number | null;
  chain: number;
  score: number;
}

export type Cue =
  | { kind: 'placed'; plate: number }
  | { kind: 'flipped'; from: number; to: number; flavour: number; count: number }
  | { kind: 'served'; plate: number; flavour: number; count: number; chain: number }
  | Solved;
