import type { Vec } from '@playloft/engine/rules';
import type { Curio } from '../kits/curios/names';
import type { Solved } from '../kits/puzzles/feats';

export type Options = { lens: string };
export const BAYS = ['shelves', 'window', 'pegs', 'line', 'crates', 'dresser'] as const;
export type Bay = (typeof BAYS)[number];
export const HUNTS = [
  'pictures',
  'words',
  'shadows',
  'topsy',
  'dark',
  'scraps',
  'riddles',
  'tiny',
  'memory',
  'faded',
  'single',
] as const;
export type Hunt = (typeof HUNTS)[number];
export type Riddle =
  | 'music'
  | 'food'
  | 'clothes'
  | 'animals'
  | 'travel'
  | 'light'
  | 'tools'
  | 'time';

export interface Item extends Vec {
  curio: Curio;
  paint: number;
  /** In tenths of a radian, and in hundredths. */
  tilt: number;
  size: number;
  isFound: boolean;
}

export interface State extends Options {
  level: number;
  bays: Bay[];
  items: Item[];
  /** Each line asks for every item of its curios. */
  list: { curios: Curio[]; riddle: Riddle | null }[];
  hasBegun: boolean;
  ticks: number;
  /** The tick of the last find, and the quick finds in a row. */
  foundAt: number;
  streak: number;
  misses: number;
  points: number;
}

export type Cue =
  | { kind: 'found'; item: number; streak: number; points: number }
  | { kind: 'missed'; at: Vec; curio: Curio | null }
  | Solved;
