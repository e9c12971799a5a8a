import type { Vec } from '@playloft/engine/rules';
import type { Solved } from '../kits/puzzles/feats';

export type Options = { look: string };

/** A tile is two units square, and the heap at most this many across. */
export const SPAN = 14;
export const TRAY = 7;

export interface Tile extends Vec {
  layer: number;
  kind: number;
  /** It shows its picture only once it is free. */
  isFaceDown: boolean;
  /** It is too hot to take until so many others have been. */
  coolsAfter?: number;
  /** The tile that must be taken before this one. */
  key?: number;
}

export interface State extends Options {
  level: number;
  /** From the lowest layer up. */
  tiles: Tile[];
  /** An order in which they can all be taken. */
  answer: number[];
  taken: number[];
  /** Those alike lie side by side. */
  tray: number[];
  /** Takes since the last three. */
  idle: number;
  streak: number;
  /** Times that the tray had only one place left. */
  scrapes: number;
  score: number;
}

export type Cue =
  | { kind: 'took'; tile: number }
  | { kind: 'matched'; tiles: number[]; slot: number; streak: number }
  | Solved;
