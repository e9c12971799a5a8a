import type { Curio } from '../kits/curios/names';
import type { Solved } from '../kits/puzzles/feats';

export type Options = { pet: string };

export const TOOLS = ['key', 'screwdriver', 'scissors', 'hammer', 'magnet', 'candle'] as const;
export const CODES = [
  'colours',
  'count',
  'arrows',
  'clock',
  'cipher',
  'sums',
  'dark',
  'threads',
  'series',
  'gaps',
  'voyage',
  'scales',
  'belts',
] as const;
export type Tool = (typeof TOOLS)[number];
export type Code = (typeof CODES)[number];
/** A letter goes with the cipher, a torch with the dark, and gems with the door. */
export const THINGS = [...TOOLS, 'letter', 'torch', 'gem'] as const;
export type Thing = (typeof THINGS)[number];

export interface Box {
  lock: Tool | Code;
  /** For a code: what each dial must show, and the curios in its clue. */
  answer: number[];
  curios: Curio[];
  prize: Thing;
  isOpen: boolean;
}

export interface State extends Options {
  level: number;
  /** In an order in which they can be opened. */
  boxes: Box[];
  /** By place along the walls: the box that stands there, and the box whose clue hangs there, or -1. */
  floor: number[];
  wall: number[];
  bag: Thing[];
  mistakes: number;
  isOut: boolean;
}

export type Cue = { kind: 'opened'; box: number } | { kind: 'rattled' } | Solved;
